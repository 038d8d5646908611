// A straight stretch of a ribbon. Lengths are in blocks, five to a cell, and the head is block 1.
VARYING vec2 uv;     // x: the block here; y: the way from the spine
VARYING vec2 onFace; // the stretch's first and last block
VARYING vec4 colour;

void MAIN() {
    vec2 slope = fwidth(uv);
    float density = 2.0 / (slope.x + slope.y); // pixels along a block
    float outside = max(abs(uv.y), max(onFace.x - uv.x, uv.x - onFace.y)) - 2.5;

    float seam = clamp((0.09 - abs(fract(uv.x) - 0.5)) * density + 0.5, 0.0, 1.0) * clamp(0.3 * density - 0.5, 0.0, 1.0);
    vec3 cloth = colour.rgb * (0.98 - 0.03 * uv.y * uv.y - 0.14 * seam);

    float tenth = 10.0 * floor(0.1 * uv.x + 0.5);
    float fromOutline = abs(max(abs(uv.x - tenth), abs(uv.y)) - 2.1);
    bool isOutlined = tenth > max(onFace.x - 0.5, 0.0) && tenth < onFace.y + 0.5;
    cloth = mix(cloth, 0.75 + 0.25 * colour.rgb, isOutlined ? clamp((0.22 - fromOutline) * density + 0.5, 0.0, 1.0) : 0.0);

    FRAGCOLOR = vec4(cloth, 1.0) * clamp(-outside * density, 0.0, 1.0);
}
