// Lays the darkness of a scene over a look, from the textures of Lamplight.
//
// A texel of `shade`:
//   red, green, blue  the cell's patch in `patches`, times 4: its column, its row, and 64s of rows
//   alpha             how well the cell is remembered
// A patch is 8 by 8 samples of light in red, from edge to edge of its cell.
//
// `brightness`, from 1, raises the remembered map and the outskirts of the light. What has neither stays as it is.
vec4 inLight(vec3 colour, Point point) {
#ifdef DARK
    vec2 at = clamp(uv, vec2(0.0), faceSize - 0.01);
    vec2 cell = floor(at);
    vec3 digits = floor(texture(shade, inTextures(cell + 0.5)).rgb * 63.75 + 0.5);
    vec2 inPatches = 8.0 * vec2(digits.r, digits.g + 64.0 * digits.b) + 0.5 + 7.0 * (at - cell);
    float lit = texture(patches, inPatches * patchTexelSize).r;
    float remembered = clamp(2.2 * texture(shade, inTextures(uv)).a - 1.2, 0.0, 1.0);

    float inside = rim > 0.5 ? clamp(1.0 - 2.0 * point.beyond, 0.0, 1.0) : 1.0;
    lit *= inside;
    remembered *= inside;

    float grey = dot(colour, vec3(0.35, 0.45, 0.2));
    vec3 dark = mix(unseenColour(point), brightness * (vec3(0.045, 0.06, 0.115) + vec3(0.23, 0.336, 0.63) * grey * grey), remembered);
    // The light is paler near its lamp.
    vec3 lamp = lampColour * (1.3 - 0.55 / brightness * (1.0 - lit * lit)) + 0.16 * lit * lit * lit;
    float haze = max(0.15 - 0.4 * grey, 0.035); // so that it shows on a black floor too
    colour = mix(dark, colour * lamp + haze * lampColour, min(brightness * lit * (1.5 - 0.5 * lit), 1.0));
#endif
    return vec4(colour, 1.0);
}

