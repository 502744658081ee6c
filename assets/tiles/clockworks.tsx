<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="clockworks" tilewidth="16" tileheight="16" tilecount="192" columns="16">
 <image source="clockworks.png" width="256" height="192" />
 <tile id="0" type="ground" probability="0.2" />
 <tile id="1" type="ground" probability="0.2" />
 <tile id="2" type="ground" />
 <tile id="3" type="ground" />
 <tile id="4" type="ground" />
 <tile id="5" type="ground" />
 <tile id="6" type="ground" />
 <tile id="7" type="ground" />
 <tile id="8" type="ground" probability="0.2" />
 <tile id="9" type="ground" probability="0.2" />
 <tile id="10" type="ground" />
 <tile id="11" type="ground" />
 <tile id="12" type="ground" />
 <tile id="13" type="ground" />
 <tile id="14" type="ground" />
 <tile id="15" type="ground" />
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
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
 </tile>
 <tile id="172">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="brass" type="corner" tile="53">
   <wangcolor name="brass" color="#ffb640" tile="53" probability="1" />
   <wangtile tileid="30" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="31" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="32" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="33" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="35" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="36" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="37" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="40" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="43" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="44" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="48" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="49" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="52" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="verdigris" type="corner" tile="77">
   <wangcolor name="verdigris" color="#ffb640" tile="77" probability="1" />
   <wangtile tileid="54" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="55" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="56" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="57" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="58" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="60" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="61" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="62" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="64" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="65" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="66" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="69" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="70" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="71" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="72" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="73" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="planks" type="corner" tile="101">
   <wangcolor name="planks" color="#ffb640" tile="101" probability="1" />
   <wangtile tileid="78" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="79" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="80" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="81" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="83" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="85" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="86" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="88" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="89" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="90" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="91" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="92" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="93" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="94" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="95" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="96" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="97" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="99" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="100" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="101" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="sand" type="corner" tile="125">
   <wangcolor name="sand" color="#ffb640" tile="125" probability="1" />
   <wangtile tileid="102" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="103" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="104" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="105" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="106" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="107" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="108" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="109" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="110" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="112" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="113" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="114" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="115" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="116" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="117" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="118" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="119" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="120" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="121" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="122" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="123" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shadow" type="corner" tile="140">
   <wangcolor name="shadow" color="#ffb640" tile="140" probability="1" />
   <wangtile tileid="126" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="127" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="128" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="129" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="130" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="131" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="132" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="133" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="134" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="135" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="136" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="137" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="138" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="139" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="140" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="pit" type="corner" tile="155">
   <wangcolor name="pit" color="#ffb640" tile="155" probability="1" />
   <wangtile tileid="141" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="142" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="143" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="144" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="145" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="146" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="147" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="148" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="149" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="150" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="151" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="152" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="153" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="154" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="155" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="wall face" type="corner" tile="170">
   <wangcolor name="wall face" color="#ffb640" tile="170" probability="1" />
   <wangtile tileid="156" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="157" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="158" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="159" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="160" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="161" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="162" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="163" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="164" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="165" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="166" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="167" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="168" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="169" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="170" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="wall top" type="corner" tile="185">
   <wangcolor name="wall top" color="#ffb640" tile="185" probability="1" />
   <wangtile tileid="171" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="172" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="173" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="174" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="175" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="176" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="177" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="178" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="179" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="180" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="181" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="182" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="183" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="184" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="185" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
