// Tubes, walls and models, under a key light from the upper left and a rim light from behind.
VARYING vec3 facing;
VARYING vec4 coat;    // alpha: from 1 for glossy to -1 for what glows
VARYING vec3 pattern; // its corner in the atlas, and its side in texels
VARYING vec2 inPattern;

const vec3 kKeyLight = vec3(-0.42, 0.58, 0.7);
const vec3 kHalfwayToEye = vec3(-0.228, 0.315, 0.921);

void MAIN() {
    vec4 paint = texture(atlas, pattern.xy + fract(inPattern) * pattern.z * atlasTexelSize);
    vec3 colour = coat.rgb * (1.0 - paint.a) + paint.rgb;

    vec3 normal = normalize(facing);
    float key = max(dot(normal, kKeyLight), 0.0);
    vec3 lit = colour * (vec3(0.34, 0.35, 0.44) + vec3(0.54, 0.52, 0.42) * key + 0.28 * normal.z);
    float shine = clamp(14.0 * dot(normal, kHalfwayToEye) - 13.0, 0.0, 1.0);
    float outline = 1.0 - abs(normal.z);
    lit += max(coat.a, 0.0) * 0.62 * shine * shine * shine;
    lit += (edgeColour + colour) * outline * outline * max(0.08 + 0.24 * (normal.x - 0.5 * normal.y), 0.0);
    colour = mix(lit, colour, max(-coat.a, 0.0));
#ifdef DARK
    colour = inLight(1.15 * colour, Point(uv, vec2(0.0), 0.01, 100.0, -1.0)).rgb;
#endif
    FRAGCOLOR = vec4(colour, 1.0) * opacity;
}
