// A part of a ribbon, over its shadow.
VARYING vec2 uv;     // x: blocks from the head, five to a cell; y: from -1 to 1 across the shadow
VARYING vec2 onFace; // from -1 to 1 across the face
VARYING vec4 colour; // alpha: the bank, which is 1 in a turn to the right

const vec3 kPearl = vec3(1.0, 0.97, 0.9);

void MAIN() {
    float across = 1.16 * uv.y; // 1 on the ribbon's edge
    float density = 0.4 / max(fwidth(across), 0.0001); // pixels along a block

    // The blocks overlap as scales do. They are banded in fives, and every tenth is pearl.
    float block = uv.x + 1.0 - 1.3 * across * across;
    float fromTenth = abs(fract(0.1 * block + 0.5) - 0.5) * 10.0;
    float band = clamp((fromTenth - 2.5) * density + 0.5, 0.0, 1.0);
    vec3 skin = mix(colour.rgb * mix(colour.rgb, vec3(1.0), 0.3) * 0.88, colour.rgb, band);
    skin *= 1.0 - 0.13 * fract(block) * clamp(0.5 * density - 0.8, 0.0, 1.0);
    skin = mix(skin, kPearl, clamp((0.5 - fromTenth) * density + 0.5, 0.0, 1.0) * step(2.0, block));

    // It is domed, with a line of gloss. A turn tips it inwards, and a slow wave rocks it.
    float wave = abs(2.0 * fract(0.03 * uv.x - 0.7 * seconds) - 1.0);
    float off = across + 0.55 * colour.a + 0.6 * wave - 0.3;
    float gloss = max(1.0 - 14.0 * off * off, 0.0);
    skin = skin * (1.06 - 0.17 * off * off - 0.2 * across * across * across * across) + 0.42 * gloss * gloss;

    float solid = clamp(2.5 * (1.0 - abs(across)) * density + 0.5, 0.0, 1.0);
    float shadow = 3.0 * (1.0 - abs(uv.y));
    FRAGCOLOR = mix(vec4(0.0, 0.0, 0.0, shadow), vec4(skin, 1.0), solid) * step(max(abs(onFace.x), abs(onFace.y)), 1.0);
}
