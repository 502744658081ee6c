<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="orchard_pictures" tilewidth="16" tileheight="16" tilecount="462" columns="42">
 <image source="orchard_pictures.png" width="672" height="176" />
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="88" duration="140" />
   <frame tileid="95" duration="140" />
   <frame tileid="102" duration="140" />
   <frame tileid="109" duration="140" />
   <frame tileid="116" duration="140" />
   <frame tileid="123" duration="140" />
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="140" />
   <frame tileid="96" duration="140" />
   <frame tileid="103" duration="140" />
   <frame tileid="110" duration="140" />
   <frame tileid="117" duration="140" />
   <frame tileid="124" duration="140" />
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="140" />
   <frame tileid="97" duration="140" />
   <frame tileid="104" duration="140" />
   <frame tileid="111" duration="140" />
   <frame tileid="118" duration="140" />
   <frame tileid="125" duration="140" />
  </animation>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="129" duration="140" />
   <frame tileid="136" duration="140" />
   <frame tileid="143" duration="140" />
   <frame tileid="150" duration="140" />
   <frame tileid="157" duration="140" />
   <frame tileid="164" duration="140" />
  </animation>
 </tile>
 <tile id="130">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="130" duration="140" />
   <frame tileid="137" duration="140" />
   <frame tileid="144" duration="140" />
   <frame tileid="151" duration="140" />
   <frame tileid="158" duration="140" />
   <frame tileid="165" duration="140" />
  </animation>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="131" duration="140" />
   <frame tileid="138" duration="140" />
   <frame tileid="145" duration="140" />
   <frame tileid="152" duration="140" />
   <frame tileid="159" duration="140" />
   <frame tileid="166" duration="140" />
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="132" duration="140" />
   <frame tileid="139" duration="140" />
   <frame tileid="146" duration="140" />
   <frame tileid="153" duration="140" />
   <frame tileid="160" duration="140" />
   <frame tileid="167" duration="140" />
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="171" duration="140" />
   <frame tileid="178" duration="140" />
   <frame tileid="185" duration="140" />
   <frame tileid="192" duration="140" />
   <frame tileid="199" duration="140" />
   <frame tileid="206" duration="140" />
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="172" duration="140" />
   <frame tileid="179" duration="140" />
   <frame tileid="186" duration="140" />
   <frame tileid="193" duration="140" />
   <frame tileid="200" duration="140" />
   <frame tileid="207" duration="140" />
  </animation>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="173" duration="140" />
   <frame tileid="180" duration="140" />
   <frame tileid="187" duration="140" />
   <frame tileid="194" duration="140" />
   <frame tileid="201" duration="140" />
   <frame tileid="208" duration="140" />
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="174" duration="140" />
   <frame tileid="181" duration="140" />
   <frame tileid="188" duration="140" />
   <frame tileid="195" duration="140" />
   <frame tileid="202" duration="140" />
   <frame tileid="209" duration="140" />
  </animation>
 </tile>
 <tile id="210">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="214" duration="140" />
   <frame tileid="221" duration="140" />
   <frame tileid="228" duration="140" />
   <frame tileid="235" duration="140" />
   <frame tileid="242" duration="140" />
   <frame tileid="249" duration="140" />
  </animation>
 </tile>
 <tile id="215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="215" duration="140" />
   <frame tileid="222" duration="140" />
   <frame tileid="229" duration="140" />
   <frame tileid="236" duration="140" />
   <frame tileid="243" duration="140" />
   <frame tileid="250" duration="140" />
  </animation>
 </tile>
 <tile id="216">
  <animation>
   <frame tileid="216" duration="140" />
   <frame tileid="223" duration="140" />
   <frame tileid="230" duration="140" />
   <frame tileid="237" duration="140" />
   <frame tileid="244" duration="140" />
   <frame tileid="251" duration="140" />
  </animation>
 </tile>
</tileset>
