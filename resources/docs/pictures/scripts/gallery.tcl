open samples/gallery.corbel
picture view
