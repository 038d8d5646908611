<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-coil-level">
    <comment>Coil level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="games.coil.Coil"/>
    <glob pattern="*.coil"/>
  </mime-type>
  <mime-type type="application/x-coil-campaign">
    <comment>Coil campaign</comment>
    <sub-class-of type="text/plain"/>
    <icon name="games.coil.Coil"/>
    <glob pattern="*.coilcampaign"/>
  </mime-type>
  <mime-type type="application/x-coil-pack">
    <comment>Coil level pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="games.coil.Coil"/>
    <glob pattern="*.coilpack"/>
  </mime-type>
  <mime-type type="application/x-coil-replay">
    <comment>Coil replay</comment>
    <icon name="games.coil.Coil"/>
    <glob pattern="*.coilreplay"/>
  </mime-type>
</mime-info>
