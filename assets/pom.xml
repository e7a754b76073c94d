<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.darkstar</groupId>
    <artifactId>darkstar-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>darkstar-assets</artifactId>
  <description>The built-in content pack: rules, patterns, models and shaders.</description>

  <build>
    <resources>
      <resource>
        <directory>pack</directory>
        <targetPath>darkstar/pack</targetPath>
      </resource>
      <resource>
        <directory>example-pack</directory>
        <targetPath>darkstar/example-pack</targetPath>
      </resource>
      <resource>
        <directory>..</directory>
        <targetPath>darkstar</targetPath>
        <includes>
          <include>LICENSE</include>
          <include>THIRD-PARTY.txt</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
