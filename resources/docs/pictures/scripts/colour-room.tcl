open samples/colour-room.corbel
picture view
