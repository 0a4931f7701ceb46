<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-corbel-world">
    <comment>Corbel level</comment>
    <comment xml:lang="de">Corbel-Level</comment>
    <comment xml:lang="el">Πίστα Corbel</comment>
    <sub-class-of type="application/json"/>
    <icon name="corbel"/>
    <glob pattern="*.corbel"/>
  </mime-type>
</mime-info>
