VARYING vec2 uv;     // in the atlas, in texels
VARYING vec2 onFace; // from -1 to 1 across the face
VARYING vec4 colour;

void MAIN() {
    // What hangs over an edge is drawn by the sprite's copy on the next face.
    float shown = step(max(abs(onFace.x), abs(onFace.y)), 1.0);
    FRAGCOLOR = texture(atlas, uv * texelSize) * colour * (shown * opacity);
}
