<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="clockworks_tall" tilewidth="48" tileheight="64" tilecount="14" columns="7">
 <tileoffset x="-16" y="0" />
 <image source="clockworks_tall.png" width="336" height="128" />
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
  <animation>
   <frame tileid="2" duration="250" />
   <frame tileid="3" duration="250" />
   <frame tileid="4" duration="250" />
   <frame tileid="5" duration="250" />
  </animation>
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
  <animation>
   <frame tileid="6" duration="140" />
   <frame tileid="7" duration="140" />
   <frame tileid="8" duration="140" />
   <frame tileid="9" duration="140" />
  </animation>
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
   <object id="1" x="18" y="52" width="28" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="10" duration="280" />
   <frame tileid="11" duration="280" />
   <frame tileid="12" duration="280" />
   <frame tileid="13" duration="280" />
  </animation>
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
</tileset>
