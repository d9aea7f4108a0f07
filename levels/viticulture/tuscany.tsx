<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tuscany" tilewidth="2880" tileheight="1120" tilecount="1" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="2880" height="1120" source="tuscany/tuscany.png"/>
 </tile>
</tileset>
