// Special floor and decoration, blended over the ground but under the bodies that the ground shows.
//
// A texel of `tiles` has its cell's Tile in red, or 0. A texel of `tilePlaces` says where that Tile's art lies in
// `atlas`, in units of 8 pixels:
//   red          its column (6 bits), and the quarter turns to draw it with (2)
//   green, blue  its row
//   alpha        its side, or 0 for no art

void MAIN() {
    Point point = locate();
    float tile = texture(tiles, inTextures(uv)).r * 255.0;
    ivec4 place = ivec4(texture(tilePlaces, vec2((tile + 0.5) * (1.0 / 32.0), 0.5)) * 255.0 + 0.5);
    vec2 east = direction(place.r >> 6);
    vec2 at = vec2(dot(point.within, east), dot(point.within, vec2(-east.y, east.x))) + 0.5;
    float side = 8.0 * float(place.a);
    vec2 inAtlas = 8.0 * vec2(place.r & 63, place.g + 256 * place.b) + clamp(at * side, 0.5, max(side - 0.5, 0.5));
    vec4 art = texture(atlas, inAtlas * atlasTexelSize);

    Body body = bodyAt(stateAt(point), point);
    float shade = 1.0 - 0.3 * clamp(1.0 - 8.0 * body.outside, 0.0, 1.0);
    vec3 colour = inLight(art.rgb * shade * onFace.y / max(art.a, 0.004), point).rgb;
    float shown = place.a == 0 || isOnRim(point) ? 0.0 : 1.0 - cover(body.outside, point);
    FRAGCOLOR = vec4(colour, 1.0) * art.a * shown;
}
