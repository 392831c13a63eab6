<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{identifier}</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Oh Hell</name>
  <summary>Keep the score of the card game Oh Hell</summary>
  <description>
    <p>One player keeps score with one key a number, and everybody else reads the TV. Every entry is saved, and the internet is never used.</p>
  </description>
  <icon type="stock">ohhell</icon>
  <launchable type="desktop-id">ohhell.desktop</launchable>
  <categories>
    <category>Game</category>
    <category>CardGame</category>
  </categories>
  <provides>
    <binary>ohhell</binary>
    <mediatype>application/x-ohhell</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
