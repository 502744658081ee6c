<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="orchard" tilewidth="16" tileheight="16" tilecount="320" columns="16">
 <image source="orchard.png" width="256" height="320" />
 <tile id="0" type="ground" />
 <tile id="1" type="ground" />
 <tile id="2" type="ground" />
 <tile id="3" type="ground" probability="0.8" />
 <tile id="4" type="ground" probability="0.8" />
 <tile id="5" type="ground" probability="0.4" />
 <tile id="6" type="ground" probability="0.3" />
 <tile id="7" type="ground" probability="0.1" />
 <tile id="8" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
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
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="156" duration="280" />
   <frame tileid="157" duration="280" />
   <frame tileid="158" duration="280" />
   <frame tileid="159" duration="280" />
  </animation>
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
  <animation>
   <frame tileid="160" duration="280" />
   <frame tileid="161" duration="280" />
   <frame tileid="162" duration="280" />
   <frame tileid="163" duration="280" />
  </animation>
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
  <animation>
   <frame tileid="164" duration="280" />
   <frame tileid="165" duration="280" />
   <frame tileid="166" duration="280" />
   <frame tileid="167" duration="280" />
  </animation>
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
  <animation>
   <frame tileid="168" duration="280" />
   <frame tileid="169" duration="280" />
   <frame tileid="170" duration="280" />
   <frame tileid="171" duration="280" />
  </animation>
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
  <animation>
   <frame tileid="172" duration="280" />
   <frame tileid="173" duration="280" />
   <frame tileid="174" duration="280" />
   <frame tileid="175" duration="280" />
  </animation>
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
  <animation>
   <frame tileid="176" duration="280" />
   <frame tileid="177" duration="280" />
   <frame tileid="178" duration="280" />
   <frame tileid="179" duration="280" />
  </animation>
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
  <animation>
   <frame tileid="180" duration="280" />
   <frame tileid="181" duration="280" />
   <frame tileid="182" duration="280" />
   <frame tileid="183" duration="280" />
  </animation>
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
  <animation>
   <frame tileid="184" duration="280" />
   <frame tileid="185" duration="280" />
   <frame tileid="186" duration="280" />
   <frame tileid="187" duration="280" />
  </animation>
 </tile>
 <tile id="185">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="188" duration="280" />
   <frame tileid="189" duration="280" />
   <frame tileid="190" duration="280" />
   <frame tileid="191" duration="280" />
  </animation>
 </tile>
 <tile id="189">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="192" duration="280" />
   <frame tileid="193" duration="280" />
   <frame tileid="194" duration="280" />
   <frame tileid="195" duration="280" />
  </animation>
 </tile>
 <tile id="193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="196" duration="280" />
   <frame tileid="197" duration="280" />
   <frame tileid="198" duration="280" />
   <frame tileid="199" duration="280" />
  </animation>
 </tile>
 <tile id="197">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="200" duration="280" />
   <frame tileid="201" duration="280" />
   <frame tileid="202" duration="280" />
   <frame tileid="203" duration="280" />
  </animation>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="204" duration="280" />
   <frame tileid="205" duration="280" />
   <frame tileid="206" duration="280" />
   <frame tileid="207" duration="280" />
  </animation>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="208" duration="280" />
   <frame tileid="209" duration="280" />
   <frame tileid="210" duration="280" />
   <frame tileid="211" duration="280" />
  </animation>
 </tile>
 <tile id="209">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="212" duration="280" />
   <frame tileid="213" duration="280" />
   <frame tileid="214" duration="280" />
   <frame tileid="215" duration="280" />
  </animation>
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
 </tile>
 <tile id="215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="216" duration="280" />
   <frame tileid="217" duration="280" />
   <frame tileid="218" duration="280" />
   <frame tileid="219" duration="280" />
  </animation>
 </tile>
 <tile id="217">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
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
   <frame tileid="220" duration="280" />
   <frame tileid="221" duration="280" />
   <frame tileid="222" duration="280" />
   <frame tileid="223" duration="280" />
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="224" duration="280" />
   <frame tileid="225" duration="280" />
   <frame tileid="226" duration="280" />
   <frame tileid="227" duration="280" />
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="long grass" type="corner" tile="106">
   <wangcolor name="long grass" color="#ffb640" tile="106" probability="1" />
   <wangtile tileid="73" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="74" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="75" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="78" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="79" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="80" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="81" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="82" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="83" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="84" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="85" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="86" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="87" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="88" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="89" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="90" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="91" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="92" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="93" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="94" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="95" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="96" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="97" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="98" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="99" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="100" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="101" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="102" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="105" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="path" type="corner" tile="140">
   <wangcolor name="path" color="#ffb640" tile="140" probability="1" />
   <wangtile tileid="107" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="108" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="109" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="110" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="111" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="112" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="113" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="114" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="115" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="116" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="117" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="118" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="120" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="121" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="122" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="123" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="124" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="125" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="126" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="127" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="128" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="129" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="130" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="131" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="132" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="133" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="136" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="138" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="139" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="140" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="soil" type="corner" tile="155">
   <wangcolor name="soil" color="#ffb640" tile="155" probability="1" />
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
  <wangset name="water" type="corner" tile="224">
   <wangcolor name="water" color="#ffb640" tile="224" probability="1" />
   <wangtile tileid="156" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="160" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="164" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="168" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="172" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="176" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="180" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="184" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="188" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="192" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="196" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="200" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="204" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="208" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="212" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="216" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="220" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="224" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
