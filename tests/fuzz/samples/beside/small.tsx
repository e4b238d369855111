<tileset name="small" tilewidth="6" tileheight="6" margin="1" spacing="2">
        <tileoffset x="3" y="-1"/><image source="tiles.png" trans="ff00ff"/>
        <tile id="9"><animation><frame tileid="9" duration="100"/><frame tileid="2" duration="250"/></animation></tile>
        </tileset>