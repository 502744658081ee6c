<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="warren_tall" tilewidth="48" tileheight="64" tilecount="18" columns="6">
 <tileoffset x="-16" y="0" />
 <image source="warren_tall.png" width="288" height="192" />
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="18" y="50" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="18" y="50" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="18" y="50" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="18" y="50" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="18" y="50" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="18" y="50" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="18" y="50" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="18" y="50" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="18" y="50" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="18" y="50" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="18" y="50" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="18" y="52" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="18" y="52" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="18" y="52" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="18" y="52" width="28" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="14" duration="280" />
   <frame tileid="15" duration="280" />
   <frame tileid="16" duration="280" />
   <frame tileid="17" duration="280" />
  </animation>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="18" y="52" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="16">
  <objectgroup draworder="index">
   <object id="1" x="18" y="52" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="18" y="52" width="28" height="10" />
  </objectgroup>
 </tile>
</tileset>
