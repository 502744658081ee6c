<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.emberwarren.Emberwarren</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Emberwarren</name>
  <summary>The bunnies multiply, and so do you</summary>
  <description>
    <p>
      A small fire mage holds back a warren that breeds faster than one mage can burn it, so she rewinds time
      and fights beside her own past. One or two players, on keyboard and mouse or controllers.
    </p>
  </description>
  <launchable type="desktop-id">emberwarren.desktop</launchable>
  <provides>
    <binary>emberwarren</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
  </content_rating>
</component>
