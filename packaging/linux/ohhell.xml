<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ohhell">
    <comment>Oh Hell game</comment>
    <icon name="ohhell"/>
    <glob pattern="*.ohhell"/>
    <glob pattern="*.ohhell-backup"/>
  </mime-type>
</mime-info>
