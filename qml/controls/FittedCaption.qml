import QtQuick

// Text in a box of a given width and height. Where one line is too short it takes more, and shrinks to fit those.
Caption {
    wrapMode: Text.WordWrap
    fontSizeMode: Text.Fit
}
