<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tuscan-spring" tilewidth="880" tileheight="600" tilecount="2" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="880" height="600" source="tuscan-spring/piazza.png"/>
 </tile>
 <tile id="1">
  <image width="776" height="256" source="tuscan-spring/mat.png"/>
 </tile>
</tileset>
