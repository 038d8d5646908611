import QtQuick3D

// A material without lighting or depth. The cube is convex, so hiding back faces is enough.
CustomMaterial {
    shadingMode: CustomMaterial.Unshaded
    depthDrawMode: Material.NeverDepthDraw
    vertexShader: "qrc:/shaders/sprite.vert"
    sourceBlend: CustomMaterial.One
    destinationBlend: CustomMaterial.OneMinusSrcAlpha
}
