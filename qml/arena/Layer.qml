import QtQuick3D

// A material without Qt's lighting. It is blended, so that models are drawn in the order of their depth bias.
CustomMaterial {
    shadingMode: CustomMaterial.Unshaded
    depthDrawMode: Material.NeverDepthDraw
    vertexShader: "qrc:/shaders/sprite.vert"
    sourceBlend: CustomMaterial.One
    destinationBlend: CustomMaterial.OneMinusSrcAlpha
}
