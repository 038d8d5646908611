import QtQuick

// The first words of a text that can be read in full elsewhere.
SmallCaption {
    fontSizeMode: Text.FixedSize
}
