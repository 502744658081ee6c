<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="clockworks_pictures" tilewidth="16" tileheight="16" tilecount="4896" columns="72">
 <image source="clockworks_pictures.png" width="1152" height="1088" />
 <tile id="1">
  <animation>
   <frame tileid="1" duration="160" />
   <frame tileid="8" duration="160" />
   <frame tileid="15" duration="160" />
   <frame tileid="22" duration="160" />
   <frame tileid="29" duration="160" />
   <frame tileid="36" duration="160" />
   <frame tileid="43" duration="160" />
   <frame tileid="50" duration="160" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2" duration="160" />
   <frame tileid="9" duration="160" />
   <frame tileid="16" duration="160" />
   <frame tileid="23" duration="160" />
   <frame tileid="30" duration="160" />
   <frame tileid="37" duration="160" />
   <frame tileid="44" duration="160" />
   <frame tileid="51" duration="160" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3" duration="160" />
   <frame tileid="10" duration="160" />
   <frame tileid="17" duration="160" />
   <frame tileid="24" duration="160" />
   <frame tileid="31" duration="160" />
   <frame tileid="38" duration="160" />
   <frame tileid="45" duration="160" />
   <frame tileid="52" duration="160" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4" duration="160" />
   <frame tileid="11" duration="160" />
   <frame tileid="18" duration="160" />
   <frame tileid="25" duration="160" />
   <frame tileid="32" duration="160" />
   <frame tileid="39" duration="160" />
   <frame tileid="46" duration="160" />
   <frame tileid="53" duration="160" />
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="160" />
   <frame tileid="12" duration="160" />
   <frame tileid="19" duration="160" />
   <frame tileid="26" duration="160" />
   <frame tileid="33" duration="160" />
   <frame tileid="40" duration="160" />
   <frame tileid="47" duration="160" />
   <frame tileid="54" duration="160" />
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="160" />
   <frame tileid="79" duration="160" />
   <frame tileid="86" duration="160" />
   <frame tileid="93" duration="160" />
   <frame tileid="100" duration="160" />
   <frame tileid="107" duration="160" />
   <frame tileid="114" duration="160" />
   <frame tileid="121" duration="160" />
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="73" duration="160" />
   <frame tileid="80" duration="160" />
   <frame tileid="87" duration="160" />
   <frame tileid="94" duration="160" />
   <frame tileid="101" duration="160" />
   <frame tileid="108" duration="160" />
   <frame tileid="115" duration="160" />
   <frame tileid="122" duration="160" />
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="74" duration="160" />
   <frame tileid="81" duration="160" />
   <frame tileid="88" duration="160" />
   <frame tileid="95" duration="160" />
   <frame tileid="102" duration="160" />
   <frame tileid="109" duration="160" />
   <frame tileid="116" duration="160" />
   <frame tileid="123" duration="160" />
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="75" duration="160" />
   <frame tileid="82" duration="160" />
   <frame tileid="89" duration="160" />
   <frame tileid="96" duration="160" />
   <frame tileid="103" duration="160" />
   <frame tileid="110" duration="160" />
   <frame tileid="117" duration="160" />
   <frame tileid="124" duration="160" />
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="76" duration="160" />
   <frame tileid="83" duration="160" />
   <frame tileid="90" duration="160" />
   <frame tileid="97" duration="160" />
   <frame tileid="104" duration="160" />
   <frame tileid="111" duration="160" />
   <frame tileid="118" duration="160" />
   <frame tileid="125" duration="160" />
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="77" duration="160" />
   <frame tileid="84" duration="160" />
   <frame tileid="91" duration="160" />
   <frame tileid="98" duration="160" />
   <frame tileid="105" duration="160" />
   <frame tileid="112" duration="160" />
   <frame tileid="119" duration="160" />
   <frame tileid="126" duration="160" />
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="160" />
   <frame tileid="85" duration="160" />
   <frame tileid="92" duration="160" />
   <frame tileid="99" duration="160" />
   <frame tileid="106" duration="160" />
   <frame tileid="113" duration="160" />
   <frame tileid="120" duration="160" />
   <frame tileid="127" duration="160" />
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="144" duration="160" />
   <frame tileid="151" duration="160" />
   <frame tileid="158" duration="160" />
   <frame tileid="165" duration="160" />
   <frame tileid="172" duration="160" />
   <frame tileid="179" duration="160" />
   <frame tileid="186" duration="160" />
   <frame tileid="193" duration="160" />
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="145" duration="160" />
   <frame tileid="152" duration="160" />
   <frame tileid="159" duration="160" />
   <frame tileid="166" duration="160" />
   <frame tileid="173" duration="160" />
   <frame tileid="180" duration="160" />
   <frame tileid="187" duration="160" />
   <frame tileid="194" duration="160" />
  </animation>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="146" duration="160" />
   <frame tileid="153" duration="160" />
   <frame tileid="160" duration="160" />
   <frame tileid="167" duration="160" />
   <frame tileid="174" duration="160" />
   <frame tileid="181" duration="160" />
   <frame tileid="188" duration="160" />
   <frame tileid="195" duration="160" />
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="147" duration="160" />
   <frame tileid="154" duration="160" />
   <frame tileid="161" duration="160" />
   <frame tileid="168" duration="160" />
   <frame tileid="175" duration="160" />
   <frame tileid="182" duration="160" />
   <frame tileid="189" duration="160" />
   <frame tileid="196" duration="160" />
  </animation>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="148" duration="160" />
   <frame tileid="155" duration="160" />
   <frame tileid="162" duration="160" />
   <frame tileid="169" duration="160" />
   <frame tileid="176" duration="160" />
   <frame tileid="183" duration="160" />
   <frame tileid="190" duration="160" />
   <frame tileid="197" duration="160" />
  </animation>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="149" duration="160" />
   <frame tileid="156" duration="160" />
   <frame tileid="163" duration="160" />
   <frame tileid="170" duration="160" />
   <frame tileid="177" duration="160" />
   <frame tileid="184" duration="160" />
   <frame tileid="191" duration="160" />
   <frame tileid="198" duration="160" />
  </animation>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="150" duration="160" />
   <frame tileid="157" duration="160" />
   <frame tileid="164" duration="160" />
   <frame tileid="171" duration="160" />
   <frame tileid="178" duration="160" />
   <frame tileid="185" duration="160" />
   <frame tileid="192" duration="160" />
   <frame tileid="199" duration="160" />
  </animation>
 </tile>
 <tile id="216">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="216" duration="160" />
   <frame tileid="223" duration="160" />
   <frame tileid="230" duration="160" />
   <frame tileid="237" duration="160" />
   <frame tileid="244" duration="160" />
   <frame tileid="251" duration="160" />
   <frame tileid="258" duration="160" />
   <frame tileid="265" duration="160" />
  </animation>
 </tile>
 <tile id="217">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="217" duration="160" />
   <frame tileid="224" duration="160" />
   <frame tileid="231" duration="160" />
   <frame tileid="238" duration="160" />
   <frame tileid="245" duration="160" />
   <frame tileid="252" duration="160" />
   <frame tileid="259" duration="160" />
   <frame tileid="266" duration="160" />
  </animation>
 </tile>
 <tile id="218">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="218" duration="160" />
   <frame tileid="225" duration="160" />
   <frame tileid="232" duration="160" />
   <frame tileid="239" duration="160" />
   <frame tileid="246" duration="160" />
   <frame tileid="253" duration="160" />
   <frame tileid="260" duration="160" />
   <frame tileid="267" duration="160" />
  </animation>
 </tile>
 <tile id="219">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="220" duration="160" />
   <frame tileid="227" duration="160" />
   <frame tileid="234" duration="160" />
   <frame tileid="241" duration="160" />
   <frame tileid="248" duration="160" />
   <frame tileid="255" duration="160" />
   <frame tileid="262" duration="160" />
   <frame tileid="269" duration="160" />
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="221" duration="160" />
   <frame tileid="228" duration="160" />
   <frame tileid="235" duration="160" />
   <frame tileid="242" duration="160" />
   <frame tileid="249" duration="160" />
   <frame tileid="256" duration="160" />
   <frame tileid="263" duration="160" />
   <frame tileid="270" duration="160" />
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="222" duration="160" />
   <frame tileid="229" duration="160" />
   <frame tileid="236" duration="160" />
   <frame tileid="243" duration="160" />
   <frame tileid="250" duration="160" />
   <frame tileid="257" duration="160" />
   <frame tileid="264" duration="160" />
   <frame tileid="271" duration="160" />
  </animation>
 </tile>
 <tile id="288">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="288" duration="160" />
   <frame tileid="295" duration="160" />
   <frame tileid="302" duration="160" />
   <frame tileid="309" duration="160" />
   <frame tileid="316" duration="160" />
   <frame tileid="323" duration="160" />
   <frame tileid="330" duration="160" />
   <frame tileid="337" duration="160" />
  </animation>
 </tile>
 <tile id="289">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="289" duration="160" />
   <frame tileid="296" duration="160" />
   <frame tileid="303" duration="160" />
   <frame tileid="310" duration="160" />
   <frame tileid="317" duration="160" />
   <frame tileid="324" duration="160" />
   <frame tileid="331" duration="160" />
   <frame tileid="338" duration="160" />
  </animation>
 </tile>
 <tile id="290">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="290" duration="160" />
   <frame tileid="297" duration="160" />
   <frame tileid="304" duration="160" />
   <frame tileid="311" duration="160" />
   <frame tileid="318" duration="160" />
   <frame tileid="325" duration="160" />
   <frame tileid="332" duration="160" />
   <frame tileid="339" duration="160" />
  </animation>
 </tile>
 <tile id="291">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="291" duration="160" />
   <frame tileid="298" duration="160" />
   <frame tileid="305" duration="160" />
   <frame tileid="312" duration="160" />
   <frame tileid="319" duration="160" />
   <frame tileid="326" duration="160" />
   <frame tileid="333" duration="160" />
   <frame tileid="340" duration="160" />
  </animation>
 </tile>
 <tile id="292">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="292" duration="160" />
   <frame tileid="299" duration="160" />
   <frame tileid="306" duration="160" />
   <frame tileid="313" duration="160" />
   <frame tileid="320" duration="160" />
   <frame tileid="327" duration="160" />
   <frame tileid="334" duration="160" />
   <frame tileid="341" duration="160" />
  </animation>
 </tile>
 <tile id="293">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="293" duration="160" />
   <frame tileid="300" duration="160" />
   <frame tileid="307" duration="160" />
   <frame tileid="314" duration="160" />
   <frame tileid="321" duration="160" />
   <frame tileid="328" duration="160" />
   <frame tileid="335" duration="160" />
   <frame tileid="342" duration="160" />
  </animation>
 </tile>
 <tile id="294">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="294" duration="160" />
   <frame tileid="301" duration="160" />
   <frame tileid="308" duration="160" />
   <frame tileid="315" duration="160" />
   <frame tileid="322" duration="160" />
   <frame tileid="329" duration="160" />
   <frame tileid="336" duration="160" />
   <frame tileid="343" duration="160" />
  </animation>
 </tile>
 <tile id="360">
  <animation>
   <frame tileid="360" duration="160" />
   <frame tileid="367" duration="160" />
   <frame tileid="374" duration="160" />
   <frame tileid="381" duration="160" />
   <frame tileid="388" duration="160" />
   <frame tileid="395" duration="160" />
   <frame tileid="402" duration="160" />
   <frame tileid="409" duration="160" />
  </animation>
 </tile>
 <tile id="361">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="361" duration="160" />
   <frame tileid="368" duration="160" />
   <frame tileid="375" duration="160" />
   <frame tileid="382" duration="160" />
   <frame tileid="389" duration="160" />
   <frame tileid="396" duration="160" />
   <frame tileid="403" duration="160" />
   <frame tileid="410" duration="160" />
  </animation>
 </tile>
 <tile id="362">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="362" duration="160" />
   <frame tileid="369" duration="160" />
   <frame tileid="376" duration="160" />
   <frame tileid="383" duration="160" />
   <frame tileid="390" duration="160" />
   <frame tileid="397" duration="160" />
   <frame tileid="404" duration="160" />
   <frame tileid="411" duration="160" />
  </animation>
 </tile>
 <tile id="363">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="363" duration="160" />
   <frame tileid="370" duration="160" />
   <frame tileid="377" duration="160" />
   <frame tileid="384" duration="160" />
   <frame tileid="391" duration="160" />
   <frame tileid="398" duration="160" />
   <frame tileid="405" duration="160" />
   <frame tileid="412" duration="160" />
  </animation>
 </tile>
 <tile id="364">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="364" duration="160" />
   <frame tileid="371" duration="160" />
   <frame tileid="378" duration="160" />
   <frame tileid="385" duration="160" />
   <frame tileid="392" duration="160" />
   <frame tileid="399" duration="160" />
   <frame tileid="406" duration="160" />
   <frame tileid="413" duration="160" />
  </animation>
 </tile>
 <tile id="365">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="365" duration="160" />
   <frame tileid="372" duration="160" />
   <frame tileid="379" duration="160" />
   <frame tileid="386" duration="160" />
   <frame tileid="393" duration="160" />
   <frame tileid="400" duration="160" />
   <frame tileid="407" duration="160" />
   <frame tileid="414" duration="160" />
  </animation>
 </tile>
 <tile id="366">
  <animation>
   <frame tileid="366" duration="160" />
   <frame tileid="373" duration="160" />
   <frame tileid="380" duration="160" />
   <frame tileid="387" duration="160" />
   <frame tileid="394" duration="160" />
   <frame tileid="401" duration="160" />
   <frame tileid="408" duration="160" />
   <frame tileid="415" duration="160" />
  </animation>
 </tile>
 <tile id="433">
  <animation>
   <frame tileid="433" duration="160" />
   <frame tileid="440" duration="160" />
   <frame tileid="447" duration="160" />
   <frame tileid="454" duration="160" />
   <frame tileid="461" duration="160" />
   <frame tileid="468" duration="160" />
   <frame tileid="475" duration="160" />
   <frame tileid="482" duration="160" />
  </animation>
 </tile>
 <tile id="434">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="434" duration="160" />
   <frame tileid="441" duration="160" />
   <frame tileid="448" duration="160" />
   <frame tileid="455" duration="160" />
   <frame tileid="462" duration="160" />
   <frame tileid="469" duration="160" />
   <frame tileid="476" duration="160" />
   <frame tileid="483" duration="160" />
  </animation>
 </tile>
 <tile id="435">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="435" duration="160" />
   <frame tileid="442" duration="160" />
   <frame tileid="449" duration="160" />
   <frame tileid="456" duration="160" />
   <frame tileid="463" duration="160" />
   <frame tileid="470" duration="160" />
   <frame tileid="477" duration="160" />
   <frame tileid="484" duration="160" />
  </animation>
 </tile>
 <tile id="436">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="436" duration="160" />
   <frame tileid="443" duration="160" />
   <frame tileid="450" duration="160" />
   <frame tileid="457" duration="160" />
   <frame tileid="464" duration="160" />
   <frame tileid="471" duration="160" />
   <frame tileid="478" duration="160" />
   <frame tileid="485" duration="160" />
  </animation>
 </tile>
 <tile id="437">
  <animation>
   <frame tileid="437" duration="160" />
   <frame tileid="444" duration="160" />
   <frame tileid="451" duration="160" />
   <frame tileid="458" duration="160" />
   <frame tileid="465" duration="160" />
   <frame tileid="472" duration="160" />
   <frame tileid="479" duration="160" />
   <frame tileid="486" duration="160" />
  </animation>
 </tile>
 <tile id="504">
  <animation>
   <frame tileid="504" duration="160" />
   <frame tileid="509" duration="160" />
   <frame tileid="514" duration="160" />
   <frame tileid="519" duration="160" />
   <frame tileid="524" duration="160" />
   <frame tileid="529" duration="160" />
   <frame tileid="534" duration="160" />
   <frame tileid="539" duration="160" />
  </animation>
 </tile>
 <tile id="505">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="505" duration="160" />
   <frame tileid="510" duration="160" />
   <frame tileid="515" duration="160" />
   <frame tileid="520" duration="160" />
   <frame tileid="525" duration="160" />
   <frame tileid="530" duration="160" />
   <frame tileid="535" duration="160" />
   <frame tileid="540" duration="160" />
  </animation>
 </tile>
 <tile id="506">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="506" duration="160" />
   <frame tileid="511" duration="160" />
   <frame tileid="516" duration="160" />
   <frame tileid="521" duration="160" />
   <frame tileid="526" duration="160" />
   <frame tileid="531" duration="160" />
   <frame tileid="536" duration="160" />
   <frame tileid="541" duration="160" />
  </animation>
 </tile>
 <tile id="507">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="507" duration="160" />
   <frame tileid="512" duration="160" />
   <frame tileid="517" duration="160" />
   <frame tileid="522" duration="160" />
   <frame tileid="527" duration="160" />
   <frame tileid="532" duration="160" />
   <frame tileid="537" duration="160" />
   <frame tileid="542" duration="160" />
  </animation>
 </tile>
 <tile id="508">
  <animation>
   <frame tileid="508" duration="160" />
   <frame tileid="513" duration="160" />
   <frame tileid="518" duration="160" />
   <frame tileid="523" duration="160" />
   <frame tileid="528" duration="160" />
   <frame tileid="533" duration="160" />
   <frame tileid="538" duration="160" />
   <frame tileid="543" duration="160" />
  </animation>
 </tile>
 <tile id="576">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="576" duration="160" />
   <frame tileid="581" duration="160" />
   <frame tileid="586" duration="160" />
   <frame tileid="591" duration="160" />
   <frame tileid="596" duration="160" />
   <frame tileid="601" duration="160" />
   <frame tileid="606" duration="160" />
   <frame tileid="611" duration="160" />
  </animation>
 </tile>
 <tile id="577">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="577" duration="160" />
   <frame tileid="582" duration="160" />
   <frame tileid="587" duration="160" />
   <frame tileid="592" duration="160" />
   <frame tileid="597" duration="160" />
   <frame tileid="602" duration="160" />
   <frame tileid="607" duration="160" />
   <frame tileid="612" duration="160" />
  </animation>
 </tile>
 <tile id="578">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="578" duration="160" />
   <frame tileid="583" duration="160" />
   <frame tileid="588" duration="160" />
   <frame tileid="593" duration="160" />
   <frame tileid="598" duration="160" />
   <frame tileid="603" duration="160" />
   <frame tileid="608" duration="160" />
   <frame tileid="613" duration="160" />
  </animation>
 </tile>
 <tile id="579">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="579" duration="160" />
   <frame tileid="584" duration="160" />
   <frame tileid="589" duration="160" />
   <frame tileid="594" duration="160" />
   <frame tileid="599" duration="160" />
   <frame tileid="604" duration="160" />
   <frame tileid="609" duration="160" />
   <frame tileid="614" duration="160" />
  </animation>
 </tile>
 <tile id="580">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="580" duration="160" />
   <frame tileid="585" duration="160" />
   <frame tileid="590" duration="160" />
   <frame tileid="595" duration="160" />
   <frame tileid="600" duration="160" />
   <frame tileid="605" duration="160" />
   <frame tileid="610" duration="160" />
   <frame tileid="615" duration="160" />
  </animation>
 </tile>
 <tile id="648">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="648" duration="160" />
   <frame tileid="653" duration="160" />
   <frame tileid="658" duration="160" />
   <frame tileid="663" duration="160" />
   <frame tileid="668" duration="160" />
   <frame tileid="673" duration="160" />
   <frame tileid="678" duration="160" />
   <frame tileid="683" duration="160" />
  </animation>
 </tile>
 <tile id="649">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="649" duration="160" />
   <frame tileid="654" duration="160" />
   <frame tileid="659" duration="160" />
   <frame tileid="664" duration="160" />
   <frame tileid="669" duration="160" />
   <frame tileid="674" duration="160" />
   <frame tileid="679" duration="160" />
   <frame tileid="684" duration="160" />
  </animation>
 </tile>
 <tile id="650">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="650" duration="160" />
   <frame tileid="655" duration="160" />
   <frame tileid="660" duration="160" />
   <frame tileid="665" duration="160" />
   <frame tileid="670" duration="160" />
   <frame tileid="675" duration="160" />
   <frame tileid="680" duration="160" />
   <frame tileid="685" duration="160" />
  </animation>
 </tile>
 <tile id="651">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="651" duration="160" />
   <frame tileid="656" duration="160" />
   <frame tileid="661" duration="160" />
   <frame tileid="666" duration="160" />
   <frame tileid="671" duration="160" />
   <frame tileid="676" duration="160" />
   <frame tileid="681" duration="160" />
   <frame tileid="686" duration="160" />
  </animation>
 </tile>
 <tile id="652">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="652" duration="160" />
   <frame tileid="657" duration="160" />
   <frame tileid="662" duration="160" />
   <frame tileid="667" duration="160" />
   <frame tileid="672" duration="160" />
   <frame tileid="677" duration="160" />
   <frame tileid="682" duration="160" />
   <frame tileid="687" duration="160" />
  </animation>
 </tile>
 <tile id="720">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="720" duration="160" />
   <frame tileid="725" duration="160" />
   <frame tileid="730" duration="160" />
   <frame tileid="735" duration="160" />
   <frame tileid="740" duration="160" />
   <frame tileid="745" duration="160" />
   <frame tileid="750" duration="160" />
   <frame tileid="755" duration="160" />
  </animation>
 </tile>
 <tile id="721">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="721" duration="160" />
   <frame tileid="726" duration="160" />
   <frame tileid="731" duration="160" />
   <frame tileid="736" duration="160" />
   <frame tileid="741" duration="160" />
   <frame tileid="746" duration="160" />
   <frame tileid="751" duration="160" />
   <frame tileid="756" duration="160" />
  </animation>
 </tile>
 <tile id="722">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="722" duration="160" />
   <frame tileid="727" duration="160" />
   <frame tileid="732" duration="160" />
   <frame tileid="737" duration="160" />
   <frame tileid="742" duration="160" />
   <frame tileid="747" duration="160" />
   <frame tileid="752" duration="160" />
   <frame tileid="757" duration="160" />
  </animation>
 </tile>
 <tile id="723">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="723" duration="160" />
   <frame tileid="728" duration="160" />
   <frame tileid="733" duration="160" />
   <frame tileid="738" duration="160" />
   <frame tileid="743" duration="160" />
   <frame tileid="748" duration="160" />
   <frame tileid="753" duration="160" />
   <frame tileid="758" duration="160" />
  </animation>
 </tile>
 <tile id="724">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="724" duration="160" />
   <frame tileid="729" duration="160" />
   <frame tileid="734" duration="160" />
   <frame tileid="739" duration="160" />
   <frame tileid="744" duration="160" />
   <frame tileid="749" duration="160" />
   <frame tileid="754" duration="160" />
   <frame tileid="759" duration="160" />
  </animation>
 </tile>
 <tile id="792">
  <animation>
   <frame tileid="792" duration="160" />
   <frame tileid="797" duration="160" />
   <frame tileid="802" duration="160" />
   <frame tileid="807" duration="160" />
   <frame tileid="812" duration="160" />
   <frame tileid="817" duration="160" />
   <frame tileid="822" duration="160" />
   <frame tileid="827" duration="160" />
  </animation>
 </tile>
 <tile id="793">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="793" duration="160" />
   <frame tileid="798" duration="160" />
   <frame tileid="803" duration="160" />
   <frame tileid="808" duration="160" />
   <frame tileid="813" duration="160" />
   <frame tileid="818" duration="160" />
   <frame tileid="823" duration="160" />
   <frame tileid="828" duration="160" />
  </animation>
 </tile>
 <tile id="794">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="794" duration="160" />
   <frame tileid="799" duration="160" />
   <frame tileid="804" duration="160" />
   <frame tileid="809" duration="160" />
   <frame tileid="814" duration="160" />
   <frame tileid="819" duration="160" />
   <frame tileid="824" duration="160" />
   <frame tileid="829" duration="160" />
  </animation>
 </tile>
 <tile id="795">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="795" duration="160" />
   <frame tileid="800" duration="160" />
   <frame tileid="805" duration="160" />
   <frame tileid="810" duration="160" />
   <frame tileid="815" duration="160" />
   <frame tileid="820" duration="160" />
   <frame tileid="825" duration="160" />
   <frame tileid="830" duration="160" />
  </animation>
 </tile>
 <tile id="796">
  <animation>
   <frame tileid="796" duration="160" />
   <frame tileid="801" duration="160" />
   <frame tileid="806" duration="160" />
   <frame tileid="811" duration="160" />
   <frame tileid="816" duration="160" />
   <frame tileid="821" duration="160" />
   <frame tileid="826" duration="160" />
   <frame tileid="831" duration="160" />
  </animation>
 </tile>
 <tile id="864">
  <animation>
   <frame tileid="864" duration="160" />
   <frame tileid="869" duration="160" />
   <frame tileid="874" duration="160" />
   <frame tileid="879" duration="160" />
   <frame tileid="884" duration="160" />
   <frame tileid="889" duration="160" />
   <frame tileid="894" duration="160" />
   <frame tileid="899" duration="160" />
  </animation>
 </tile>
 <tile id="865">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="865" duration="160" />
   <frame tileid="870" duration="160" />
   <frame tileid="875" duration="160" />
   <frame tileid="880" duration="160" />
   <frame tileid="885" duration="160" />
   <frame tileid="890" duration="160" />
   <frame tileid="895" duration="160" />
   <frame tileid="900" duration="160" />
  </animation>
 </tile>
 <tile id="866">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="866" duration="160" />
   <frame tileid="871" duration="160" />
   <frame tileid="876" duration="160" />
   <frame tileid="881" duration="160" />
   <frame tileid="886" duration="160" />
   <frame tileid="891" duration="160" />
   <frame tileid="896" duration="160" />
   <frame tileid="901" duration="160" />
  </animation>
 </tile>
 <tile id="867">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="867" duration="160" />
   <frame tileid="872" duration="160" />
   <frame tileid="877" duration="160" />
   <frame tileid="882" duration="160" />
   <frame tileid="887" duration="160" />
   <frame tileid="892" duration="160" />
   <frame tileid="897" duration="160" />
   <frame tileid="902" duration="160" />
  </animation>
 </tile>
 <tile id="868">
  <animation>
   <frame tileid="868" duration="160" />
   <frame tileid="873" duration="160" />
   <frame tileid="878" duration="160" />
   <frame tileid="883" duration="160" />
   <frame tileid="888" duration="160" />
   <frame tileid="893" duration="160" />
   <frame tileid="898" duration="160" />
   <frame tileid="903" duration="160" />
  </animation>
 </tile>
 <tile id="904">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="904" duration="160" />
   <frame tileid="907" duration="160" />
   <frame tileid="910" duration="160" />
   <frame tileid="913" duration="160" />
   <frame tileid="916" duration="160" />
   <frame tileid="919" duration="160" />
   <frame tileid="922" duration="160" />
   <frame tileid="925" duration="160" />
  </animation>
 </tile>
 <tile id="905">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="905" duration="160" />
   <frame tileid="908" duration="160" />
   <frame tileid="911" duration="160" />
   <frame tileid="914" duration="160" />
   <frame tileid="917" duration="160" />
   <frame tileid="920" duration="160" />
   <frame tileid="923" duration="160" />
   <frame tileid="926" duration="160" />
  </animation>
 </tile>
 <tile id="906">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="906" duration="160" />
   <frame tileid="909" duration="160" />
   <frame tileid="912" duration="160" />
   <frame tileid="915" duration="160" />
   <frame tileid="918" duration="160" />
   <frame tileid="921" duration="160" />
   <frame tileid="924" duration="160" />
   <frame tileid="927" duration="160" />
  </animation>
 </tile>
 <tile id="936">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="936" duration="160" />
   <frame tileid="941" duration="160" />
   <frame tileid="946" duration="160" />
   <frame tileid="951" duration="160" />
   <frame tileid="956" duration="160" />
   <frame tileid="961" duration="160" />
   <frame tileid="966" duration="160" />
   <frame tileid="971" duration="160" />
  </animation>
 </tile>
 <tile id="937">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="937" duration="160" />
   <frame tileid="942" duration="160" />
   <frame tileid="947" duration="160" />
   <frame tileid="952" duration="160" />
   <frame tileid="957" duration="160" />
   <frame tileid="962" duration="160" />
   <frame tileid="967" duration="160" />
   <frame tileid="972" duration="160" />
  </animation>
 </tile>
 <tile id="938">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="938" duration="160" />
   <frame tileid="943" duration="160" />
   <frame tileid="948" duration="160" />
   <frame tileid="953" duration="160" />
   <frame tileid="958" duration="160" />
   <frame tileid="963" duration="160" />
   <frame tileid="968" duration="160" />
   <frame tileid="973" duration="160" />
  </animation>
 </tile>
 <tile id="939">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="939" duration="160" />
   <frame tileid="944" duration="160" />
   <frame tileid="949" duration="160" />
   <frame tileid="954" duration="160" />
   <frame tileid="959" duration="160" />
   <frame tileid="964" duration="160" />
   <frame tileid="969" duration="160" />
   <frame tileid="974" duration="160" />
  </animation>
 </tile>
 <tile id="940">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="940" duration="160" />
   <frame tileid="945" duration="160" />
   <frame tileid="950" duration="160" />
   <frame tileid="955" duration="160" />
   <frame tileid="960" duration="160" />
   <frame tileid="965" duration="160" />
   <frame tileid="970" duration="160" />
   <frame tileid="975" duration="160" />
  </animation>
 </tile>
 <tile id="976">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="976" duration="160" />
   <frame tileid="979" duration="160" />
   <frame tileid="982" duration="160" />
   <frame tileid="985" duration="160" />
   <frame tileid="988" duration="160" />
   <frame tileid="991" duration="160" />
   <frame tileid="994" duration="160" />
   <frame tileid="997" duration="160" />
  </animation>
 </tile>
 <tile id="977">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="977" duration="160" />
   <frame tileid="980" duration="160" />
   <frame tileid="983" duration="160" />
   <frame tileid="986" duration="160" />
   <frame tileid="989" duration="160" />
   <frame tileid="992" duration="160" />
   <frame tileid="995" duration="160" />
   <frame tileid="998" duration="160" />
  </animation>
 </tile>
 <tile id="978">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="978" duration="160" />
   <frame tileid="981" duration="160" />
   <frame tileid="984" duration="160" />
   <frame tileid="987" duration="160" />
   <frame tileid="990" duration="160" />
   <frame tileid="993" duration="160" />
   <frame tileid="996" duration="160" />
   <frame tileid="999" duration="160" />
  </animation>
 </tile>
 <tile id="1008">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1008" duration="160" />
   <frame tileid="1013" duration="160" />
   <frame tileid="1018" duration="160" />
   <frame tileid="1023" duration="160" />
   <frame tileid="1028" duration="160" />
   <frame tileid="1033" duration="160" />
   <frame tileid="1038" duration="160" />
   <frame tileid="1043" duration="160" />
  </animation>
 </tile>
 <tile id="1009">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1009" duration="160" />
   <frame tileid="1014" duration="160" />
   <frame tileid="1019" duration="160" />
   <frame tileid="1024" duration="160" />
   <frame tileid="1029" duration="160" />
   <frame tileid="1034" duration="160" />
   <frame tileid="1039" duration="160" />
   <frame tileid="1044" duration="160" />
  </animation>
 </tile>
 <tile id="1010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1010" duration="160" />
   <frame tileid="1015" duration="160" />
   <frame tileid="1020" duration="160" />
   <frame tileid="1025" duration="160" />
   <frame tileid="1030" duration="160" />
   <frame tileid="1035" duration="160" />
   <frame tileid="1040" duration="160" />
   <frame tileid="1045" duration="160" />
  </animation>
 </tile>
 <tile id="1011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1011" duration="160" />
   <frame tileid="1016" duration="160" />
   <frame tileid="1021" duration="160" />
   <frame tileid="1026" duration="160" />
   <frame tileid="1031" duration="160" />
   <frame tileid="1036" duration="160" />
   <frame tileid="1041" duration="160" />
   <frame tileid="1046" duration="160" />
  </animation>
 </tile>
 <tile id="1012">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1012" duration="160" />
   <frame tileid="1017" duration="160" />
   <frame tileid="1022" duration="160" />
   <frame tileid="1027" duration="160" />
   <frame tileid="1032" duration="160" />
   <frame tileid="1037" duration="160" />
   <frame tileid="1042" duration="160" />
   <frame tileid="1047" duration="160" />
  </animation>
 </tile>
 <tile id="1048">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1048" duration="160" />
   <frame tileid="1051" duration="160" />
   <frame tileid="1054" duration="160" />
   <frame tileid="1057" duration="160" />
   <frame tileid="1060" duration="160" />
   <frame tileid="1063" duration="160" />
   <frame tileid="1066" duration="160" />
   <frame tileid="1069" duration="160" />
  </animation>
 </tile>
 <tile id="1049">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1049" duration="160" />
   <frame tileid="1052" duration="160" />
   <frame tileid="1055" duration="160" />
   <frame tileid="1058" duration="160" />
   <frame tileid="1061" duration="160" />
   <frame tileid="1064" duration="160" />
   <frame tileid="1067" duration="160" />
   <frame tileid="1070" duration="160" />
  </animation>
 </tile>
 <tile id="1050">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1050" duration="160" />
   <frame tileid="1053" duration="160" />
   <frame tileid="1056" duration="160" />
   <frame tileid="1059" duration="160" />
   <frame tileid="1062" duration="160" />
   <frame tileid="1065" duration="160" />
   <frame tileid="1068" duration="160" />
   <frame tileid="1071" duration="160" />
  </animation>
 </tile>
 <tile id="1080">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1080" duration="160" />
   <frame tileid="1085" duration="160" />
   <frame tileid="1090" duration="160" />
   <frame tileid="1095" duration="160" />
   <frame tileid="1100" duration="160" />
   <frame tileid="1105" duration="160" />
   <frame tileid="1110" duration="160" />
   <frame tileid="1115" duration="160" />
  </animation>
 </tile>
 <tile id="1081">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1081" duration="160" />
   <frame tileid="1086" duration="160" />
   <frame tileid="1091" duration="160" />
   <frame tileid="1096" duration="160" />
   <frame tileid="1101" duration="160" />
   <frame tileid="1106" duration="160" />
   <frame tileid="1111" duration="160" />
   <frame tileid="1116" duration="160" />
  </animation>
 </tile>
 <tile id="1082">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1082" duration="160" />
   <frame tileid="1087" duration="160" />
   <frame tileid="1092" duration="160" />
   <frame tileid="1097" duration="160" />
   <frame tileid="1102" duration="160" />
   <frame tileid="1107" duration="160" />
   <frame tileid="1112" duration="160" />
   <frame tileid="1117" duration="160" />
  </animation>
 </tile>
 <tile id="1083">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1083" duration="160" />
   <frame tileid="1088" duration="160" />
   <frame tileid="1093" duration="160" />
   <frame tileid="1098" duration="160" />
   <frame tileid="1103" duration="160" />
   <frame tileid="1108" duration="160" />
   <frame tileid="1113" duration="160" />
   <frame tileid="1118" duration="160" />
  </animation>
 </tile>
 <tile id="1084">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1084" duration="160" />
   <frame tileid="1089" duration="160" />
   <frame tileid="1094" duration="160" />
   <frame tileid="1099" duration="160" />
   <frame tileid="1104" duration="160" />
   <frame tileid="1109" duration="160" />
   <frame tileid="1114" duration="160" />
   <frame tileid="1119" duration="160" />
  </animation>
 </tile>
 <tile id="1152">
  <animation>
   <frame tileid="1152" duration="160" />
   <frame tileid="1157" duration="160" />
   <frame tileid="1162" duration="160" />
   <frame tileid="1167" duration="160" />
   <frame tileid="1172" duration="160" />
   <frame tileid="1177" duration="160" />
   <frame tileid="1182" duration="160" />
   <frame tileid="1187" duration="160" />
  </animation>
 </tile>
 <tile id="1153">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1153" duration="160" />
   <frame tileid="1158" duration="160" />
   <frame tileid="1163" duration="160" />
   <frame tileid="1168" duration="160" />
   <frame tileid="1173" duration="160" />
   <frame tileid="1178" duration="160" />
   <frame tileid="1183" duration="160" />
   <frame tileid="1188" duration="160" />
  </animation>
 </tile>
 <tile id="1154">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1154" duration="160" />
   <frame tileid="1159" duration="160" />
   <frame tileid="1164" duration="160" />
   <frame tileid="1169" duration="160" />
   <frame tileid="1174" duration="160" />
   <frame tileid="1179" duration="160" />
   <frame tileid="1184" duration="160" />
   <frame tileid="1189" duration="160" />
  </animation>
 </tile>
 <tile id="1155">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1155" duration="160" />
   <frame tileid="1160" duration="160" />
   <frame tileid="1165" duration="160" />
   <frame tileid="1170" duration="160" />
   <frame tileid="1175" duration="160" />
   <frame tileid="1180" duration="160" />
   <frame tileid="1185" duration="160" />
   <frame tileid="1190" duration="160" />
  </animation>
 </tile>
 <tile id="1156">
  <animation>
   <frame tileid="1156" duration="160" />
   <frame tileid="1161" duration="160" />
   <frame tileid="1166" duration="160" />
   <frame tileid="1171" duration="160" />
   <frame tileid="1176" duration="160" />
   <frame tileid="1181" duration="160" />
   <frame tileid="1186" duration="160" />
   <frame tileid="1191" duration="160" />
  </animation>
 </tile>
 <tile id="1224">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1224" duration="160" />
   <frame tileid="1227" duration="160" />
   <frame tileid="1230" duration="160" />
   <frame tileid="1233" duration="160" />
   <frame tileid="1236" duration="160" />
   <frame tileid="1239" duration="160" />
   <frame tileid="1242" duration="160" />
   <frame tileid="1245" duration="160" />
  </animation>
 </tile>
 <tile id="1225">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1225" duration="160" />
   <frame tileid="1228" duration="160" />
   <frame tileid="1231" duration="160" />
   <frame tileid="1234" duration="160" />
   <frame tileid="1237" duration="160" />
   <frame tileid="1240" duration="160" />
   <frame tileid="1243" duration="160" />
   <frame tileid="1246" duration="160" />
  </animation>
 </tile>
 <tile id="1226">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1226" duration="160" />
   <frame tileid="1229" duration="160" />
   <frame tileid="1232" duration="160" />
   <frame tileid="1235" duration="160" />
   <frame tileid="1238" duration="160" />
   <frame tileid="1241" duration="160" />
   <frame tileid="1244" duration="160" />
   <frame tileid="1247" duration="160" />
  </animation>
 </tile>
 <tile id="1248">
  <animation>
   <frame tileid="1248" duration="240" />
   <frame tileid="1253" duration="240" />
   <frame tileid="1258" duration="240" />
   <frame tileid="1263" duration="240" />
   <frame tileid="1268" duration="240" />
   <frame tileid="1273" duration="240" />
   <frame tileid="1278" duration="240" />
   <frame tileid="1283" duration="240" />
  </animation>
 </tile>
 <tile id="1249">
  <animation>
   <frame tileid="1249" duration="240" />
   <frame tileid="1254" duration="240" />
   <frame tileid="1259" duration="240" />
   <frame tileid="1264" duration="240" />
   <frame tileid="1269" duration="240" />
   <frame tileid="1274" duration="240" />
   <frame tileid="1279" duration="240" />
   <frame tileid="1284" duration="240" />
  </animation>
 </tile>
 <tile id="1250">
  <animation>
   <frame tileid="1250" duration="240" />
   <frame tileid="1255" duration="240" />
   <frame tileid="1260" duration="240" />
   <frame tileid="1265" duration="240" />
   <frame tileid="1270" duration="240" />
   <frame tileid="1275" duration="240" />
   <frame tileid="1280" duration="240" />
   <frame tileid="1285" duration="240" />
  </animation>
 </tile>
 <tile id="1251">
  <animation>
   <frame tileid="1251" duration="240" />
   <frame tileid="1256" duration="240" />
   <frame tileid="1261" duration="240" />
   <frame tileid="1266" duration="240" />
   <frame tileid="1271" duration="240" />
   <frame tileid="1276" duration="240" />
   <frame tileid="1281" duration="240" />
   <frame tileid="1286" duration="240" />
  </animation>
 </tile>
 <tile id="1252">
  <animation>
   <frame tileid="1252" duration="240" />
   <frame tileid="1257" duration="240" />
   <frame tileid="1262" duration="240" />
   <frame tileid="1267" duration="240" />
   <frame tileid="1272" duration="240" />
   <frame tileid="1277" duration="240" />
   <frame tileid="1282" duration="240" />
   <frame tileid="1287" duration="240" />
  </animation>
 </tile>
 <tile id="1296">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1296" duration="160" />
   <frame tileid="1299" duration="160" />
   <frame tileid="1302" duration="160" />
   <frame tileid="1305" duration="160" />
   <frame tileid="1308" duration="160" />
   <frame tileid="1311" duration="160" />
   <frame tileid="1314" duration="160" />
   <frame tileid="1317" duration="160" />
  </animation>
 </tile>
 <tile id="1297">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1297" duration="160" />
   <frame tileid="1300" duration="160" />
   <frame tileid="1303" duration="160" />
   <frame tileid="1306" duration="160" />
   <frame tileid="1309" duration="160" />
   <frame tileid="1312" duration="160" />
   <frame tileid="1315" duration="160" />
   <frame tileid="1318" duration="160" />
  </animation>
 </tile>
 <tile id="1298">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1298" duration="160" />
   <frame tileid="1301" duration="160" />
   <frame tileid="1304" duration="160" />
   <frame tileid="1307" duration="160" />
   <frame tileid="1310" duration="160" />
   <frame tileid="1313" duration="160" />
   <frame tileid="1316" duration="160" />
   <frame tileid="1319" duration="160" />
  </animation>
 </tile>
 <tile id="1320">
  <animation>
   <frame tileid="1320" duration="240" />
   <frame tileid="1325" duration="240" />
   <frame tileid="1330" duration="240" />
   <frame tileid="1335" duration="240" />
   <frame tileid="1340" duration="240" />
   <frame tileid="1345" duration="240" />
   <frame tileid="1350" duration="240" />
   <frame tileid="1355" duration="240" />
  </animation>
 </tile>
 <tile id="1321">
  <animation>
   <frame tileid="1321" duration="240" />
   <frame tileid="1326" duration="240" />
   <frame tileid="1331" duration="240" />
   <frame tileid="1336" duration="240" />
   <frame tileid="1341" duration="240" />
   <frame tileid="1346" duration="240" />
   <frame tileid="1351" duration="240" />
   <frame tileid="1356" duration="240" />
  </animation>
 </tile>
 <tile id="1322">
  <animation>
   <frame tileid="1322" duration="240" />
   <frame tileid="1327" duration="240" />
   <frame tileid="1332" duration="240" />
   <frame tileid="1337" duration="240" />
   <frame tileid="1342" duration="240" />
   <frame tileid="1347" duration="240" />
   <frame tileid="1352" duration="240" />
   <frame tileid="1357" duration="240" />
  </animation>
 </tile>
 <tile id="1323">
  <animation>
   <frame tileid="1323" duration="240" />
   <frame tileid="1328" duration="240" />
   <frame tileid="1333" duration="240" />
   <frame tileid="1338" duration="240" />
   <frame tileid="1343" duration="240" />
   <frame tileid="1348" duration="240" />
   <frame tileid="1353" duration="240" />
   <frame tileid="1358" duration="240" />
  </animation>
 </tile>
 <tile id="1324">
  <animation>
   <frame tileid="1324" duration="240" />
   <frame tileid="1329" duration="240" />
   <frame tileid="1334" duration="240" />
   <frame tileid="1339" duration="240" />
   <frame tileid="1344" duration="240" />
   <frame tileid="1349" duration="240" />
   <frame tileid="1354" duration="240" />
   <frame tileid="1359" duration="240" />
  </animation>
 </tile>
 <tile id="1368">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1368" duration="160" />
   <frame tileid="1371" duration="160" />
   <frame tileid="1374" duration="160" />
   <frame tileid="1377" duration="160" />
   <frame tileid="1380" duration="160" />
   <frame tileid="1383" duration="160" />
   <frame tileid="1386" duration="160" />
   <frame tileid="1389" duration="160" />
  </animation>
 </tile>
 <tile id="1369">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1369" duration="160" />
   <frame tileid="1372" duration="160" />
   <frame tileid="1375" duration="160" />
   <frame tileid="1378" duration="160" />
   <frame tileid="1381" duration="160" />
   <frame tileid="1384" duration="160" />
   <frame tileid="1387" duration="160" />
   <frame tileid="1390" duration="160" />
  </animation>
 </tile>
 <tile id="1370">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1370" duration="160" />
   <frame tileid="1373" duration="160" />
   <frame tileid="1376" duration="160" />
   <frame tileid="1379" duration="160" />
   <frame tileid="1382" duration="160" />
   <frame tileid="1385" duration="160" />
   <frame tileid="1388" duration="160" />
   <frame tileid="1391" duration="160" />
  </animation>
 </tile>
 <tile id="1392">
  <animation>
   <frame tileid="1392" duration="240" />
   <frame tileid="1397" duration="240" />
   <frame tileid="1402" duration="240" />
   <frame tileid="1407" duration="240" />
   <frame tileid="1412" duration="240" />
   <frame tileid="1417" duration="240" />
   <frame tileid="1422" duration="240" />
   <frame tileid="1427" duration="240" />
  </animation>
 </tile>
 <tile id="1393">
  <animation>
   <frame tileid="1393" duration="240" />
   <frame tileid="1398" duration="240" />
   <frame tileid="1403" duration="240" />
   <frame tileid="1408" duration="240" />
   <frame tileid="1413" duration="240" />
   <frame tileid="1418" duration="240" />
   <frame tileid="1423" duration="240" />
   <frame tileid="1428" duration="240" />
  </animation>
 </tile>
 <tile id="1394">
  <animation>
   <frame tileid="1394" duration="240" />
   <frame tileid="1399" duration="240" />
   <frame tileid="1404" duration="240" />
   <frame tileid="1409" duration="240" />
   <frame tileid="1414" duration="240" />
   <frame tileid="1419" duration="240" />
   <frame tileid="1424" duration="240" />
   <frame tileid="1429" duration="240" />
  </animation>
 </tile>
 <tile id="1395">
  <animation>
   <frame tileid="1395" duration="240" />
   <frame tileid="1400" duration="240" />
   <frame tileid="1405" duration="240" />
   <frame tileid="1410" duration="240" />
   <frame tileid="1415" duration="240" />
   <frame tileid="1420" duration="240" />
   <frame tileid="1425" duration="240" />
   <frame tileid="1430" duration="240" />
  </animation>
 </tile>
 <tile id="1396">
  <animation>
   <frame tileid="1396" duration="240" />
   <frame tileid="1401" duration="240" />
   <frame tileid="1406" duration="240" />
   <frame tileid="1411" duration="240" />
   <frame tileid="1416" duration="240" />
   <frame tileid="1421" duration="240" />
   <frame tileid="1426" duration="240" />
   <frame tileid="1431" duration="240" />
  </animation>
 </tile>
 <tile id="1464">
  <animation>
   <frame tileid="1464" duration="240" />
   <frame tileid="1469" duration="240" />
   <frame tileid="1474" duration="240" />
   <frame tileid="1479" duration="240" />
   <frame tileid="1484" duration="240" />
   <frame tileid="1489" duration="240" />
   <frame tileid="1494" duration="240" />
   <frame tileid="1499" duration="240" />
  </animation>
 </tile>
 <tile id="1465">
  <animation>
   <frame tileid="1465" duration="240" />
   <frame tileid="1470" duration="240" />
   <frame tileid="1475" duration="240" />
   <frame tileid="1480" duration="240" />
   <frame tileid="1485" duration="240" />
   <frame tileid="1490" duration="240" />
   <frame tileid="1495" duration="240" />
   <frame tileid="1500" duration="240" />
  </animation>
 </tile>
 <tile id="1466">
  <animation>
   <frame tileid="1466" duration="240" />
   <frame tileid="1471" duration="240" />
   <frame tileid="1476" duration="240" />
   <frame tileid="1481" duration="240" />
   <frame tileid="1486" duration="240" />
   <frame tileid="1491" duration="240" />
   <frame tileid="1496" duration="240" />
   <frame tileid="1501" duration="240" />
  </animation>
 </tile>
 <tile id="1467">
  <animation>
   <frame tileid="1467" duration="240" />
   <frame tileid="1472" duration="240" />
   <frame tileid="1477" duration="240" />
   <frame tileid="1482" duration="240" />
   <frame tileid="1487" duration="240" />
   <frame tileid="1492" duration="240" />
   <frame tileid="1497" duration="240" />
   <frame tileid="1502" duration="240" />
  </animation>
 </tile>
 <tile id="1468">
  <animation>
   <frame tileid="1468" duration="240" />
   <frame tileid="1473" duration="240" />
   <frame tileid="1478" duration="240" />
   <frame tileid="1483" duration="240" />
   <frame tileid="1488" duration="240" />
   <frame tileid="1493" duration="240" />
   <frame tileid="1498" duration="240" />
   <frame tileid="1503" duration="240" />
  </animation>
 </tile>
 <tile id="1536">
  <animation>
   <frame tileid="1536" duration="240" />
   <frame tileid="1541" duration="240" />
   <frame tileid="1546" duration="240" />
   <frame tileid="1551" duration="240" />
   <frame tileid="1556" duration="240" />
   <frame tileid="1561" duration="240" />
   <frame tileid="1566" duration="240" />
   <frame tileid="1571" duration="240" />
  </animation>
 </tile>
 <tile id="1537">
  <animation>
   <frame tileid="1537" duration="240" />
   <frame tileid="1542" duration="240" />
   <frame tileid="1547" duration="240" />
   <frame tileid="1552" duration="240" />
   <frame tileid="1557" duration="240" />
   <frame tileid="1562" duration="240" />
   <frame tileid="1567" duration="240" />
   <frame tileid="1572" duration="240" />
  </animation>
 </tile>
 <tile id="1538">
  <animation>
   <frame tileid="1538" duration="240" />
   <frame tileid="1543" duration="240" />
   <frame tileid="1548" duration="240" />
   <frame tileid="1553" duration="240" />
   <frame tileid="1558" duration="240" />
   <frame tileid="1563" duration="240" />
   <frame tileid="1568" duration="240" />
   <frame tileid="1573" duration="240" />
  </animation>
 </tile>
 <tile id="1539">
  <animation>
   <frame tileid="1539" duration="240" />
   <frame tileid="1544" duration="240" />
   <frame tileid="1549" duration="240" />
   <frame tileid="1554" duration="240" />
   <frame tileid="1559" duration="240" />
   <frame tileid="1564" duration="240" />
   <frame tileid="1569" duration="240" />
   <frame tileid="1574" duration="240" />
  </animation>
 </tile>
 <tile id="1540">
  <animation>
   <frame tileid="1540" duration="240" />
   <frame tileid="1545" duration="240" />
   <frame tileid="1550" duration="240" />
   <frame tileid="1555" duration="240" />
   <frame tileid="1560" duration="240" />
   <frame tileid="1565" duration="240" />
   <frame tileid="1570" duration="240" />
   <frame tileid="1575" duration="240" />
  </animation>
 </tile>
 <tile id="1584">
  <animation>
   <frame tileid="1584" duration="240" />
   <frame tileid="1589" duration="240" />
   <frame tileid="1594" duration="240" />
   <frame tileid="1599" duration="240" />
   <frame tileid="1604" duration="240" />
   <frame tileid="1609" duration="240" />
   <frame tileid="1614" duration="240" />
   <frame tileid="1619" duration="240" />
  </animation>
 </tile>
 <tile id="1585">
  <animation>
   <frame tileid="1585" duration="240" />
   <frame tileid="1590" duration="240" />
   <frame tileid="1595" duration="240" />
   <frame tileid="1600" duration="240" />
   <frame tileid="1605" duration="240" />
   <frame tileid="1610" duration="240" />
   <frame tileid="1615" duration="240" />
   <frame tileid="1620" duration="240" />
  </animation>
 </tile>
 <tile id="1586">
  <animation>
   <frame tileid="1586" duration="240" />
   <frame tileid="1591" duration="240" />
   <frame tileid="1596" duration="240" />
   <frame tileid="1601" duration="240" />
   <frame tileid="1606" duration="240" />
   <frame tileid="1611" duration="240" />
   <frame tileid="1616" duration="240" />
   <frame tileid="1621" duration="240" />
  </animation>
 </tile>
 <tile id="1587">
  <animation>
   <frame tileid="1587" duration="240" />
   <frame tileid="1592" duration="240" />
   <frame tileid="1597" duration="240" />
   <frame tileid="1602" duration="240" />
   <frame tileid="1607" duration="240" />
   <frame tileid="1612" duration="240" />
   <frame tileid="1617" duration="240" />
   <frame tileid="1622" duration="240" />
  </animation>
 </tile>
 <tile id="1588">
  <animation>
   <frame tileid="1588" duration="240" />
   <frame tileid="1593" duration="240" />
   <frame tileid="1598" duration="240" />
   <frame tileid="1603" duration="240" />
   <frame tileid="1608" duration="240" />
   <frame tileid="1613" duration="240" />
   <frame tileid="1618" duration="240" />
   <frame tileid="1623" duration="240" />
  </animation>
 </tile>
 <tile id="1624">
  <animation>
   <frame tileid="1624" duration="240" />
   <frame tileid="1627" duration="240" />
   <frame tileid="1630" duration="240" />
   <frame tileid="1633" duration="240" />
   <frame tileid="1636" duration="240" />
   <frame tileid="1639" duration="240" />
   <frame tileid="1642" duration="240" />
   <frame tileid="1645" duration="240" />
  </animation>
 </tile>
 <tile id="1625">
  <animation>
   <frame tileid="1625" duration="240" />
   <frame tileid="1628" duration="240" />
   <frame tileid="1631" duration="240" />
   <frame tileid="1634" duration="240" />
   <frame tileid="1637" duration="240" />
   <frame tileid="1640" duration="240" />
   <frame tileid="1643" duration="240" />
   <frame tileid="1646" duration="240" />
  </animation>
 </tile>
 <tile id="1626">
  <animation>
   <frame tileid="1626" duration="240" />
   <frame tileid="1629" duration="240" />
   <frame tileid="1632" duration="240" />
   <frame tileid="1635" duration="240" />
   <frame tileid="1638" duration="240" />
   <frame tileid="1641" duration="240" />
   <frame tileid="1644" duration="240" />
   <frame tileid="1647" duration="240" />
  </animation>
 </tile>
 <tile id="1656">
  <animation>
   <frame tileid="1656" duration="240" />
   <frame tileid="1661" duration="240" />
   <frame tileid="1666" duration="240" />
   <frame tileid="1671" duration="240" />
   <frame tileid="1676" duration="240" />
   <frame tileid="1681" duration="240" />
   <frame tileid="1686" duration="240" />
   <frame tileid="1691" duration="240" />
  </animation>
 </tile>
 <tile id="1657">
  <animation>
   <frame tileid="1657" duration="240" />
   <frame tileid="1662" duration="240" />
   <frame tileid="1667" duration="240" />
   <frame tileid="1672" duration="240" />
   <frame tileid="1677" duration="240" />
   <frame tileid="1682" duration="240" />
   <frame tileid="1687" duration="240" />
   <frame tileid="1692" duration="240" />
  </animation>
 </tile>
 <tile id="1658">
  <animation>
   <frame tileid="1658" duration="240" />
   <frame tileid="1663" duration="240" />
   <frame tileid="1668" duration="240" />
   <frame tileid="1673" duration="240" />
   <frame tileid="1678" duration="240" />
   <frame tileid="1683" duration="240" />
   <frame tileid="1688" duration="240" />
   <frame tileid="1693" duration="240" />
  </animation>
 </tile>
 <tile id="1659">
  <animation>
   <frame tileid="1659" duration="240" />
   <frame tileid="1664" duration="240" />
   <frame tileid="1669" duration="240" />
   <frame tileid="1674" duration="240" />
   <frame tileid="1679" duration="240" />
   <frame tileid="1684" duration="240" />
   <frame tileid="1689" duration="240" />
   <frame tileid="1694" duration="240" />
  </animation>
 </tile>
 <tile id="1660">
  <animation>
   <frame tileid="1660" duration="240" />
   <frame tileid="1665" duration="240" />
   <frame tileid="1670" duration="240" />
   <frame tileid="1675" duration="240" />
   <frame tileid="1680" duration="240" />
   <frame tileid="1685" duration="240" />
   <frame tileid="1690" duration="240" />
   <frame tileid="1695" duration="240" />
  </animation>
 </tile>
 <tile id="1696">
  <animation>
   <frame tileid="1696" duration="240" />
   <frame tileid="1699" duration="240" />
   <frame tileid="1702" duration="240" />
   <frame tileid="1705" duration="240" />
   <frame tileid="1708" duration="240" />
   <frame tileid="1711" duration="240" />
   <frame tileid="1714" duration="240" />
   <frame tileid="1717" duration="240" />
  </animation>
 </tile>
 <tile id="1697">
  <animation>
   <frame tileid="1697" duration="240" />
   <frame tileid="1700" duration="240" />
   <frame tileid="1703" duration="240" />
   <frame tileid="1706" duration="240" />
   <frame tileid="1709" duration="240" />
   <frame tileid="1712" duration="240" />
   <frame tileid="1715" duration="240" />
   <frame tileid="1718" duration="240" />
  </animation>
 </tile>
 <tile id="1698">
  <animation>
   <frame tileid="1698" duration="240" />
   <frame tileid="1701" duration="240" />
   <frame tileid="1704" duration="240" />
   <frame tileid="1707" duration="240" />
   <frame tileid="1710" duration="240" />
   <frame tileid="1713" duration="240" />
   <frame tileid="1716" duration="240" />
   <frame tileid="1719" duration="240" />
  </animation>
 </tile>
 <tile id="1728">
  <animation>
   <frame tileid="1728" duration="240" />
   <frame tileid="1733" duration="240" />
   <frame tileid="1738" duration="240" />
   <frame tileid="1743" duration="240" />
   <frame tileid="1748" duration="240" />
   <frame tileid="1753" duration="240" />
   <frame tileid="1758" duration="240" />
   <frame tileid="1763" duration="240" />
  </animation>
 </tile>
 <tile id="1729">
  <animation>
   <frame tileid="1729" duration="240" />
   <frame tileid="1734" duration="240" />
   <frame tileid="1739" duration="240" />
   <frame tileid="1744" duration="240" />
   <frame tileid="1749" duration="240" />
   <frame tileid="1754" duration="240" />
   <frame tileid="1759" duration="240" />
   <frame tileid="1764" duration="240" />
  </animation>
 </tile>
 <tile id="1730">
  <animation>
   <frame tileid="1730" duration="240" />
   <frame tileid="1735" duration="240" />
   <frame tileid="1740" duration="240" />
   <frame tileid="1745" duration="240" />
   <frame tileid="1750" duration="240" />
   <frame tileid="1755" duration="240" />
   <frame tileid="1760" duration="240" />
   <frame tileid="1765" duration="240" />
  </animation>
 </tile>
 <tile id="1731">
  <animation>
   <frame tileid="1731" duration="240" />
   <frame tileid="1736" duration="240" />
   <frame tileid="1741" duration="240" />
   <frame tileid="1746" duration="240" />
   <frame tileid="1751" duration="240" />
   <frame tileid="1756" duration="240" />
   <frame tileid="1761" duration="240" />
   <frame tileid="1766" duration="240" />
  </animation>
 </tile>
 <tile id="1732">
  <animation>
   <frame tileid="1732" duration="240" />
   <frame tileid="1737" duration="240" />
   <frame tileid="1742" duration="240" />
   <frame tileid="1747" duration="240" />
   <frame tileid="1752" duration="240" />
   <frame tileid="1757" duration="240" />
   <frame tileid="1762" duration="240" />
   <frame tileid="1767" duration="240" />
  </animation>
 </tile>
 <tile id="1768">
  <animation>
   <frame tileid="1768" duration="240" />
   <frame tileid="1771" duration="240" />
   <frame tileid="1774" duration="240" />
   <frame tileid="1777" duration="240" />
   <frame tileid="1780" duration="240" />
   <frame tileid="1783" duration="240" />
   <frame tileid="1786" duration="240" />
   <frame tileid="1789" duration="240" />
  </animation>
 </tile>
 <tile id="1769">
  <animation>
   <frame tileid="1769" duration="240" />
   <frame tileid="1772" duration="240" />
   <frame tileid="1775" duration="240" />
   <frame tileid="1778" duration="240" />
   <frame tileid="1781" duration="240" />
   <frame tileid="1784" duration="240" />
   <frame tileid="1787" duration="240" />
   <frame tileid="1790" duration="240" />
  </animation>
 </tile>
 <tile id="1770">
  <animation>
   <frame tileid="1770" duration="240" />
   <frame tileid="1773" duration="240" />
   <frame tileid="1776" duration="240" />
   <frame tileid="1779" duration="240" />
   <frame tileid="1782" duration="240" />
   <frame tileid="1785" duration="240" />
   <frame tileid="1788" duration="240" />
   <frame tileid="1791" duration="240" />
  </animation>
 </tile>
 <tile id="1800">
  <animation>
   <frame tileid="1800" duration="240" />
   <frame tileid="1805" duration="240" />
   <frame tileid="1810" duration="240" />
   <frame tileid="1815" duration="240" />
   <frame tileid="1820" duration="240" />
   <frame tileid="1825" duration="240" />
   <frame tileid="1830" duration="240" />
   <frame tileid="1835" duration="240" />
  </animation>
 </tile>
 <tile id="1801">
  <animation>
   <frame tileid="1801" duration="240" />
   <frame tileid="1806" duration="240" />
   <frame tileid="1811" duration="240" />
   <frame tileid="1816" duration="240" />
   <frame tileid="1821" duration="240" />
   <frame tileid="1826" duration="240" />
   <frame tileid="1831" duration="240" />
   <frame tileid="1836" duration="240" />
  </animation>
 </tile>
 <tile id="1802">
  <animation>
   <frame tileid="1802" duration="240" />
   <frame tileid="1807" duration="240" />
   <frame tileid="1812" duration="240" />
   <frame tileid="1817" duration="240" />
   <frame tileid="1822" duration="240" />
   <frame tileid="1827" duration="240" />
   <frame tileid="1832" duration="240" />
   <frame tileid="1837" duration="240" />
  </animation>
 </tile>
 <tile id="1803">
  <animation>
   <frame tileid="1803" duration="240" />
   <frame tileid="1808" duration="240" />
   <frame tileid="1813" duration="240" />
   <frame tileid="1818" duration="240" />
   <frame tileid="1823" duration="240" />
   <frame tileid="1828" duration="240" />
   <frame tileid="1833" duration="240" />
   <frame tileid="1838" duration="240" />
  </animation>
 </tile>
 <tile id="1804">
  <animation>
   <frame tileid="1804" duration="240" />
   <frame tileid="1809" duration="240" />
   <frame tileid="1814" duration="240" />
   <frame tileid="1819" duration="240" />
   <frame tileid="1824" duration="240" />
   <frame tileid="1829" duration="240" />
   <frame tileid="1834" duration="240" />
   <frame tileid="1839" duration="240" />
  </animation>
 </tile>
 <tile id="1872">
  <animation>
   <frame tileid="1872" duration="240" />
   <frame tileid="1877" duration="240" />
   <frame tileid="1882" duration="240" />
   <frame tileid="1887" duration="240" />
   <frame tileid="1892" duration="240" />
   <frame tileid="1897" duration="240" />
   <frame tileid="1902" duration="240" />
   <frame tileid="1907" duration="240" />
  </animation>
 </tile>
 <tile id="1873">
  <animation>
   <frame tileid="1873" duration="240" />
   <frame tileid="1878" duration="240" />
   <frame tileid="1883" duration="240" />
   <frame tileid="1888" duration="240" />
   <frame tileid="1893" duration="240" />
   <frame tileid="1898" duration="240" />
   <frame tileid="1903" duration="240" />
   <frame tileid="1908" duration="240" />
  </animation>
 </tile>
 <tile id="1874">
  <animation>
   <frame tileid="1874" duration="240" />
   <frame tileid="1879" duration="240" />
   <frame tileid="1884" duration="240" />
   <frame tileid="1889" duration="240" />
   <frame tileid="1894" duration="240" />
   <frame tileid="1899" duration="240" />
   <frame tileid="1904" duration="240" />
   <frame tileid="1909" duration="240" />
  </animation>
 </tile>
 <tile id="1875">
  <animation>
   <frame tileid="1875" duration="240" />
   <frame tileid="1880" duration="240" />
   <frame tileid="1885" duration="240" />
   <frame tileid="1890" duration="240" />
   <frame tileid="1895" duration="240" />
   <frame tileid="1900" duration="240" />
   <frame tileid="1905" duration="240" />
   <frame tileid="1910" duration="240" />
  </animation>
 </tile>
 <tile id="1876">
  <animation>
   <frame tileid="1876" duration="240" />
   <frame tileid="1881" duration="240" />
   <frame tileid="1886" duration="240" />
   <frame tileid="1891" duration="240" />
   <frame tileid="1896" duration="240" />
   <frame tileid="1901" duration="240" />
   <frame tileid="1906" duration="240" />
   <frame tileid="1911" duration="240" />
  </animation>
 </tile>
 <tile id="1944">
  <animation>
   <frame tileid="1944" duration="240" />
   <frame tileid="1947" duration="240" />
   <frame tileid="1950" duration="240" />
   <frame tileid="1953" duration="240" />
   <frame tileid="1956" duration="240" />
   <frame tileid="1959" duration="240" />
   <frame tileid="1962" duration="240" />
   <frame tileid="1965" duration="240" />
  </animation>
 </tile>
 <tile id="1945">
  <animation>
   <frame tileid="1945" duration="240" />
   <frame tileid="1948" duration="240" />
   <frame tileid="1951" duration="240" />
   <frame tileid="1954" duration="240" />
   <frame tileid="1957" duration="240" />
   <frame tileid="1960" duration="240" />
   <frame tileid="1963" duration="240" />
   <frame tileid="1966" duration="240" />
  </animation>
 </tile>
 <tile id="1946">
  <animation>
   <frame tileid="1946" duration="240" />
   <frame tileid="1949" duration="240" />
   <frame tileid="1952" duration="240" />
   <frame tileid="1955" duration="240" />
   <frame tileid="1958" duration="240" />
   <frame tileid="1961" duration="240" />
   <frame tileid="1964" duration="240" />
   <frame tileid="1967" duration="240" />
  </animation>
 </tile>
 <tile id="2016">
  <animation>
   <frame tileid="2016" duration="240" />
   <frame tileid="2019" duration="240" />
   <frame tileid="2022" duration="240" />
   <frame tileid="2025" duration="240" />
   <frame tileid="2028" duration="240" />
   <frame tileid="2031" duration="240" />
   <frame tileid="2034" duration="240" />
   <frame tileid="2037" duration="240" />
  </animation>
 </tile>
 <tile id="2017">
  <animation>
   <frame tileid="2017" duration="240" />
   <frame tileid="2020" duration="240" />
   <frame tileid="2023" duration="240" />
   <frame tileid="2026" duration="240" />
   <frame tileid="2029" duration="240" />
   <frame tileid="2032" duration="240" />
   <frame tileid="2035" duration="240" />
   <frame tileid="2038" duration="240" />
  </animation>
 </tile>
 <tile id="2018">
  <animation>
   <frame tileid="2018" duration="240" />
   <frame tileid="2021" duration="240" />
   <frame tileid="2024" duration="240" />
   <frame tileid="2027" duration="240" />
   <frame tileid="2030" duration="240" />
   <frame tileid="2033" duration="240" />
   <frame tileid="2036" duration="240" />
   <frame tileid="2039" duration="240" />
  </animation>
 </tile>
 <tile id="2088">
  <animation>
   <frame tileid="2088" duration="240" />
   <frame tileid="2091" duration="240" />
   <frame tileid="2094" duration="240" />
   <frame tileid="2097" duration="240" />
   <frame tileid="2100" duration="240" />
   <frame tileid="2103" duration="240" />
   <frame tileid="2106" duration="240" />
   <frame tileid="2109" duration="240" />
  </animation>
 </tile>
 <tile id="2089">
  <animation>
   <frame tileid="2089" duration="240" />
   <frame tileid="2092" duration="240" />
   <frame tileid="2095" duration="240" />
   <frame tileid="2098" duration="240" />
   <frame tileid="2101" duration="240" />
   <frame tileid="2104" duration="240" />
   <frame tileid="2107" duration="240" />
   <frame tileid="2110" duration="240" />
  </animation>
 </tile>
 <tile id="2090">
  <animation>
   <frame tileid="2090" duration="240" />
   <frame tileid="2093" duration="240" />
   <frame tileid="2096" duration="240" />
   <frame tileid="2099" duration="240" />
   <frame tileid="2102" duration="240" />
   <frame tileid="2105" duration="240" />
   <frame tileid="2108" duration="240" />
   <frame tileid="2111" duration="240" />
  </animation>
 </tile>
 <tile id="2234">
  <animation>
   <frame tileid="2234" duration="160" />
   <frame tileid="2240" duration="160" />
   <frame tileid="2246" duration="160" />
   <frame tileid="2252" duration="160" />
   <frame tileid="2258" duration="160" />
   <frame tileid="2264" duration="160" />
   <frame tileid="2270" duration="160" />
   <frame tileid="2276" duration="160" />
   <frame tileid="2282" duration="160" />
   <frame tileid="2288" duration="160" />
   <frame tileid="2294" duration="160" />
   <frame tileid="2300" duration="160" />
  </animation>
 </tile>
 <tile id="2235">
  <animation>
   <frame tileid="2235" duration="160" />
   <frame tileid="2241" duration="160" />
   <frame tileid="2247" duration="160" />
   <frame tileid="2253" duration="160" />
   <frame tileid="2259" duration="160" />
   <frame tileid="2265" duration="160" />
   <frame tileid="2271" duration="160" />
   <frame tileid="2277" duration="160" />
   <frame tileid="2283" duration="160" />
   <frame tileid="2289" duration="160" />
   <frame tileid="2295" duration="160" />
   <frame tileid="2301" duration="160" />
  </animation>
 </tile>
 <tile id="2305">
  <animation>
   <frame tileid="2305" duration="160" />
   <frame tileid="2311" duration="160" />
   <frame tileid="2317" duration="160" />
   <frame tileid="2323" duration="160" />
   <frame tileid="2329" duration="160" />
   <frame tileid="2335" duration="160" />
   <frame tileid="2341" duration="160" />
   <frame tileid="2347" duration="160" />
   <frame tileid="2353" duration="160" />
   <frame tileid="2359" duration="160" />
   <frame tileid="2365" duration="160" />
   <frame tileid="2371" duration="160" />
  </animation>
 </tile>
 <tile id="2306">
  <animation>
   <frame tileid="2306" duration="160" />
   <frame tileid="2312" duration="160" />
   <frame tileid="2318" duration="160" />
   <frame tileid="2324" duration="160" />
   <frame tileid="2330" duration="160" />
   <frame tileid="2336" duration="160" />
   <frame tileid="2342" duration="160" />
   <frame tileid="2348" duration="160" />
   <frame tileid="2354" duration="160" />
   <frame tileid="2360" duration="160" />
   <frame tileid="2366" duration="160" />
   <frame tileid="2372" duration="160" />
  </animation>
 </tile>
 <tile id="2307">
  <animation>
   <frame tileid="2307" duration="160" />
   <frame tileid="2313" duration="160" />
   <frame tileid="2319" duration="160" />
   <frame tileid="2325" duration="160" />
   <frame tileid="2331" duration="160" />
   <frame tileid="2337" duration="160" />
   <frame tileid="2343" duration="160" />
   <frame tileid="2349" duration="160" />
   <frame tileid="2355" duration="160" />
   <frame tileid="2361" duration="160" />
   <frame tileid="2367" duration="160" />
   <frame tileid="2373" duration="160" />
  </animation>
 </tile>
 <tile id="2308">
  <animation>
   <frame tileid="2308" duration="160" />
   <frame tileid="2314" duration="160" />
   <frame tileid="2320" duration="160" />
   <frame tileid="2326" duration="160" />
   <frame tileid="2332" duration="160" />
   <frame tileid="2338" duration="160" />
   <frame tileid="2344" duration="160" />
   <frame tileid="2350" duration="160" />
   <frame tileid="2356" duration="160" />
   <frame tileid="2362" duration="160" />
   <frame tileid="2368" duration="160" />
   <frame tileid="2374" duration="160" />
  </animation>
 </tile>
 <tile id="2376">
  <animation>
   <frame tileid="2376" duration="160" />
   <frame tileid="2382" duration="160" />
   <frame tileid="2388" duration="160" />
   <frame tileid="2394" duration="160" />
   <frame tileid="2400" duration="160" />
   <frame tileid="2406" duration="160" />
   <frame tileid="2412" duration="160" />
   <frame tileid="2418" duration="160" />
   <frame tileid="2424" duration="160" />
   <frame tileid="2430" duration="160" />
   <frame tileid="2436" duration="160" />
   <frame tileid="2442" duration="160" />
  </animation>
 </tile>
 <tile id="2377">
  <animation>
   <frame tileid="2377" duration="160" />
   <frame tileid="2383" duration="160" />
   <frame tileid="2389" duration="160" />
   <frame tileid="2395" duration="160" />
   <frame tileid="2401" duration="160" />
   <frame tileid="2407" duration="160" />
   <frame tileid="2413" duration="160" />
   <frame tileid="2419" duration="160" />
   <frame tileid="2425" duration="160" />
   <frame tileid="2431" duration="160" />
   <frame tileid="2437" duration="160" />
   <frame tileid="2443" duration="160" />
  </animation>
 </tile>
 <tile id="2378">
  <animation>
   <frame tileid="2378" duration="160" />
   <frame tileid="2384" duration="160" />
   <frame tileid="2390" duration="160" />
   <frame tileid="2396" duration="160" />
   <frame tileid="2402" duration="160" />
   <frame tileid="2408" duration="160" />
   <frame tileid="2414" duration="160" />
   <frame tileid="2420" duration="160" />
   <frame tileid="2426" duration="160" />
   <frame tileid="2432" duration="160" />
   <frame tileid="2438" duration="160" />
   <frame tileid="2444" duration="160" />
  </animation>
 </tile>
 <tile id="2379">
  <animation>
   <frame tileid="2379" duration="160" />
   <frame tileid="2385" duration="160" />
   <frame tileid="2391" duration="160" />
   <frame tileid="2397" duration="160" />
   <frame tileid="2403" duration="160" />
   <frame tileid="2409" duration="160" />
   <frame tileid="2415" duration="160" />
   <frame tileid="2421" duration="160" />
   <frame tileid="2427" duration="160" />
   <frame tileid="2433" duration="160" />
   <frame tileid="2439" duration="160" />
   <frame tileid="2445" duration="160" />
  </animation>
 </tile>
 <tile id="2380">
  <animation>
   <frame tileid="2380" duration="160" />
   <frame tileid="2386" duration="160" />
   <frame tileid="2392" duration="160" />
   <frame tileid="2398" duration="160" />
   <frame tileid="2404" duration="160" />
   <frame tileid="2410" duration="160" />
   <frame tileid="2416" duration="160" />
   <frame tileid="2422" duration="160" />
   <frame tileid="2428" duration="160" />
   <frame tileid="2434" duration="160" />
   <frame tileid="2440" duration="160" />
   <frame tileid="2446" duration="160" />
  </animation>
 </tile>
 <tile id="2381">
  <animation>
   <frame tileid="2381" duration="160" />
   <frame tileid="2387" duration="160" />
   <frame tileid="2393" duration="160" />
   <frame tileid="2399" duration="160" />
   <frame tileid="2405" duration="160" />
   <frame tileid="2411" duration="160" />
   <frame tileid="2417" duration="160" />
   <frame tileid="2423" duration="160" />
   <frame tileid="2429" duration="160" />
   <frame tileid="2435" duration="160" />
   <frame tileid="2441" duration="160" />
   <frame tileid="2447" duration="160" />
  </animation>
 </tile>
 <tile id="2448">
  <animation>
   <frame tileid="2448" duration="160" />
   <frame tileid="2454" duration="160" />
   <frame tileid="2460" duration="160" />
   <frame tileid="2466" duration="160" />
   <frame tileid="2472" duration="160" />
   <frame tileid="2478" duration="160" />
   <frame tileid="2484" duration="160" />
   <frame tileid="2490" duration="160" />
   <frame tileid="2496" duration="160" />
   <frame tileid="2502" duration="160" />
   <frame tileid="2508" duration="160" />
   <frame tileid="2514" duration="160" />
  </animation>
 </tile>
 <tile id="2449">
  <animation>
   <frame tileid="2449" duration="160" />
   <frame tileid="2455" duration="160" />
   <frame tileid="2461" duration="160" />
   <frame tileid="2467" duration="160" />
   <frame tileid="2473" duration="160" />
   <frame tileid="2479" duration="160" />
   <frame tileid="2485" duration="160" />
   <frame tileid="2491" duration="160" />
   <frame tileid="2497" duration="160" />
   <frame tileid="2503" duration="160" />
   <frame tileid="2509" duration="160" />
   <frame tileid="2515" duration="160" />
  </animation>
 </tile>
 <tile id="2450">
  <animation>
   <frame tileid="2450" duration="160" />
   <frame tileid="2456" duration="160" />
   <frame tileid="2462" duration="160" />
   <frame tileid="2468" duration="160" />
   <frame tileid="2474" duration="160" />
   <frame tileid="2480" duration="160" />
   <frame tileid="2486" duration="160" />
   <frame tileid="2492" duration="160" />
   <frame tileid="2498" duration="160" />
   <frame tileid="2504" duration="160" />
   <frame tileid="2510" duration="160" />
   <frame tileid="2516" duration="160" />
  </animation>
 </tile>
 <tile id="2451">
  <animation>
   <frame tileid="2451" duration="160" />
   <frame tileid="2457" duration="160" />
   <frame tileid="2463" duration="160" />
   <frame tileid="2469" duration="160" />
   <frame tileid="2475" duration="160" />
   <frame tileid="2481" duration="160" />
   <frame tileid="2487" duration="160" />
   <frame tileid="2493" duration="160" />
   <frame tileid="2499" duration="160" />
   <frame tileid="2505" duration="160" />
   <frame tileid="2511" duration="160" />
   <frame tileid="2517" duration="160" />
  </animation>
 </tile>
 <tile id="2452">
  <animation>
   <frame tileid="2452" duration="160" />
   <frame tileid="2458" duration="160" />
   <frame tileid="2464" duration="160" />
   <frame tileid="2470" duration="160" />
   <frame tileid="2476" duration="160" />
   <frame tileid="2482" duration="160" />
   <frame tileid="2488" duration="160" />
   <frame tileid="2494" duration="160" />
   <frame tileid="2500" duration="160" />
   <frame tileid="2506" duration="160" />
   <frame tileid="2512" duration="160" />
   <frame tileid="2518" duration="160" />
  </animation>
 </tile>
 <tile id="2453">
  <animation>
   <frame tileid="2453" duration="160" />
   <frame tileid="2459" duration="160" />
   <frame tileid="2465" duration="160" />
   <frame tileid="2471" duration="160" />
   <frame tileid="2477" duration="160" />
   <frame tileid="2483" duration="160" />
   <frame tileid="2489" duration="160" />
   <frame tileid="2495" duration="160" />
   <frame tileid="2501" duration="160" />
   <frame tileid="2507" duration="160" />
   <frame tileid="2513" duration="160" />
   <frame tileid="2519" duration="160" />
  </animation>
 </tile>
 <tile id="2520">
  <animation>
   <frame tileid="2520" duration="160" />
   <frame tileid="2526" duration="160" />
   <frame tileid="2532" duration="160" />
   <frame tileid="2538" duration="160" />
   <frame tileid="2544" duration="160" />
   <frame tileid="2550" duration="160" />
   <frame tileid="2556" duration="160" />
   <frame tileid="2562" duration="160" />
   <frame tileid="2568" duration="160" />
   <frame tileid="2574" duration="160" />
   <frame tileid="2580" duration="160" />
   <frame tileid="2586" duration="160" />
  </animation>
 </tile>
 <tile id="2521">
  <animation>
   <frame tileid="2521" duration="160" />
   <frame tileid="2527" duration="160" />
   <frame tileid="2533" duration="160" />
   <frame tileid="2539" duration="160" />
   <frame tileid="2545" duration="160" />
   <frame tileid="2551" duration="160" />
   <frame tileid="2557" duration="160" />
   <frame tileid="2563" duration="160" />
   <frame tileid="2569" duration="160" />
   <frame tileid="2575" duration="160" />
   <frame tileid="2581" duration="160" />
   <frame tileid="2587" duration="160" />
  </animation>
 </tile>
 <tile id="2522">
  <animation>
   <frame tileid="2522" duration="160" />
   <frame tileid="2528" duration="160" />
   <frame tileid="2534" duration="160" />
   <frame tileid="2540" duration="160" />
   <frame tileid="2546" duration="160" />
   <frame tileid="2552" duration="160" />
   <frame tileid="2558" duration="160" />
   <frame tileid="2564" duration="160" />
   <frame tileid="2570" duration="160" />
   <frame tileid="2576" duration="160" />
   <frame tileid="2582" duration="160" />
   <frame tileid="2588" duration="160" />
  </animation>
 </tile>
 <tile id="2523">
  <animation>
   <frame tileid="2523" duration="160" />
   <frame tileid="2529" duration="160" />
   <frame tileid="2535" duration="160" />
   <frame tileid="2541" duration="160" />
   <frame tileid="2547" duration="160" />
   <frame tileid="2553" duration="160" />
   <frame tileid="2559" duration="160" />
   <frame tileid="2565" duration="160" />
   <frame tileid="2571" duration="160" />
   <frame tileid="2577" duration="160" />
   <frame tileid="2583" duration="160" />
   <frame tileid="2589" duration="160" />
  </animation>
 </tile>
 <tile id="2524">
  <animation>
   <frame tileid="2524" duration="160" />
   <frame tileid="2530" duration="160" />
   <frame tileid="2536" duration="160" />
   <frame tileid="2542" duration="160" />
   <frame tileid="2548" duration="160" />
   <frame tileid="2554" duration="160" />
   <frame tileid="2560" duration="160" />
   <frame tileid="2566" duration="160" />
   <frame tileid="2572" duration="160" />
   <frame tileid="2578" duration="160" />
   <frame tileid="2584" duration="160" />
   <frame tileid="2590" duration="160" />
  </animation>
 </tile>
 <tile id="2525">
  <animation>
   <frame tileid="2525" duration="160" />
   <frame tileid="2531" duration="160" />
   <frame tileid="2537" duration="160" />
   <frame tileid="2543" duration="160" />
   <frame tileid="2549" duration="160" />
   <frame tileid="2555" duration="160" />
   <frame tileid="2561" duration="160" />
   <frame tileid="2567" duration="160" />
   <frame tileid="2573" duration="160" />
   <frame tileid="2579" duration="160" />
   <frame tileid="2585" duration="160" />
   <frame tileid="2591" duration="160" />
  </animation>
 </tile>
</tileset>
