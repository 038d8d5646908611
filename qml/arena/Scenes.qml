pragma Singleton
import QtQuick

// Tells the SceneKeeper that a view has gone.
QtObject {
    signal left
}
