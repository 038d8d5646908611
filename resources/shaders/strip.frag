// A part of a ribbon, over its shadow.
VARYING vec2 uv;     // x: blocks from the head, five to a cell; y: from -1 to 1 across the shadow
VARYING vec2 onFace; // from -1 to 1 across the face
VARYING vec4 colour; // alpha: the bank, which is 1 in a turn to the right

// All its shading is a factor and a term for the three channels alike, which keeps software OpenGL fast.
void MAIN() {
    float side = abs(uv.y); // the ribbon's edge is at 0.86
    float density = 3.45 / (fwidth(uv.y) + 0.0001); // pixels along ten blocks

    // The blocks overlap as scales do. They are banded in fives, and every tenth is pearl.
    float tens = 0.1 * uv.x + 0.1 - 0.175 * side * side;
    float fromTenth = abs(tens - roundEven(tens)) * density - 0.5; // in pixels
    float band = clamp(0.25 * density - fromTenth, 0.0, 1.0);
    float pearl = tens > 0.2 ? clamp(0.05 * density - fromTenth, 0.0, 1.0) : 0.0;

    // It is domed, with a line of gloss. A turn tips it inwards.
    float off = uv.y + 0.47 * colour.a + 0.15;
    float gloss = max(0.65 - 12.0 * off * off, 0.0);
    float light = 1.08 - 0.42 * off * off - fract(10.0 * tens) * clamp(0.0065 * density - 0.1, 0.0, 0.13);

    float solid = clamp((0.25 - 0.29 * side) * density + 0.5, 0.0, 1.0);
    vec3 skin = colour.rgb * (light - light * pearl) + (gloss * gloss - 0.16 * band + 1.1 * light * pearl);
    bool isOnFace = max(abs(onFace.x), abs(onFace.y)) <= 1.0;
    FRAGCOLOR = isOnFace ? vec4(skin * solid, max(solid, 3.0 - 3.0 * side)) : vec4(0.0);
}
