<bulletml>
  <action label="top">
    <repeat><times>30 + 30 * $rank</times><action>
      <fire><direction type="sequence">23</direction><speed>1.5</speed><bullet/></fire>
      <wait>4</wait>
    </action></repeat>
  </action>
</bulletml>
