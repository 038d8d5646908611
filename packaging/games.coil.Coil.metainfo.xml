<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.coil.Coil</id>
  <name>Coil</name>
  <summary>Snake, on flat arenas and on a cube</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Coil has seven modes, from classic Snake to a haunted school and a burning serpent of ten thousand vertebrae.
      Each runs on a plane, a torus and a 3D cube, for up to eight players and bots.
    </p>
    <ul>
      <li>Six campaigns with medals, thirteen twists and a daily level</li>
      <li>Parties with teams and cups, where phones join as gamepads</li>
      <li>A level editor that paints on the turning cube</li>
      <li>Every match recorded, to be scrubbed in both directions, taken over or raced</li>
      <li>Streaming to LED cubes and matrices</li>
    </ul>
  </description>
  <launchable type="desktop-id">games.coil.Coil.desktop</launchable>
  <provides>
    <binary>coil</binary>
    <mediatype>application/x-coil-level</mediatype>
    <mediatype>application/x-coil-campaign</mediatype>
    <mediatype>application/x-coil-pack</mediatype>
    <mediatype>application/x-coil-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="0.3.0" date="2027-01-02">
      <description>
        <p>
          Adds the mode Trails, four campaigns, twists, a daily level, phones as gamepads, teams and cups, a solid 3D
          view, music, terrain and level packs. Replays explain each death, and WLED is set up by its address alone.
        </p>
      </description>
    </release>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
</component>
