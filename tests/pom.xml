<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.darkstar</groupId>
    <artifactId>darkstar-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>darkstar-tests</artifactId>
  <description>What spans modules: the real window, the command line and the architecture.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.darkstar</groupId>
      <artifactId>darkstar-client</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <!-- Classes named *IT run the packaged game. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <forkCount>2</forkCount>
          <!-- Most command-line cases run in these JVMs, so they get the heap and the environment of a game under test. -->
          <argLine>${test.jvm} ${test.jit} -Xmx256m</argLine>
          <environmentVariables>
            <DARKSTAR_HOME>${project.build.directory}/home</DARKSTAR_HOME>
            <MESA_GL_VERSION_OVERRIDE>3.3</MESA_GL_VERSION_OVERRIDE>
            <MESA_GLSL_VERSION_OVERRIDE>330</MESA_GLSL_VERSION_OVERRIDE>
          </environmentVariables>
          <systemPropertyVariables>
            <tinylog.configuration>in-process-log.properties</tinylog.configuration>
            <darkstar.root>${maven.multiModuleProjectDirectory}</darkstar.root>
            <org.lwjgl.system.SharedLibraryExtractPath>${project.build.directory}/natives-${surefire.forkNumber}</org.lwjgl.system.SharedLibraryExtractPath>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
