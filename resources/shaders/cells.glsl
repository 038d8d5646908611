// Turns the state textures of CellTextures into shapes, which each theme then colours.
//
// A texel of `cells`, from the lowest bit:
//   red    wall, body, banner, fed, heading in (2), heading out (2)
//   green  on a wall: which of its eight neighbours are walls, clockwise from east
//          on a body: pattern (4), highlight (2), arrived by warp, odd serial
//   blue   on a wall: its Tile
//          on a body: cells from the tail's tip to this centre, plus 1.5, in 40ths
//   alpha  cells from this centre to the head, plus 1.5, in 80ths

const float kFar = 9.0;

float roundedBox(vec2 outside, float radius) {
    outside += radius;
    return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - radius;
}

ivec4 stateAt(Point point) {
#ifdef EMPTY
    return ivec4(0);
#else
    return ivec4(texture(cells, inTextures(uv)) * 255.0 + 0.5);
#endif
}

bool hasBanner(ivec4 state) {
    return (state.r & 4) != 0;
}

// The glow of nearby bodies, and in alpha the nearness of walls.
vec4 lightAt(vec2 offset) {
    return texture(light, inTextures(uv + offset));
}

// The distance to the outline of the walls, which join their neighbours into rounded shapes.
float wallDistance(ivec4 state, vec2 within, float inset, float radius) {
    bvec2 high = greaterThan(within, vec2(0.0));
    bool beside = (state.g & (high.x ? 1 : 16)) != 0;
    bool above = (state.g & (high.y ? 4 : 64)) != 0;
    bool diagonal = (state.g & (high.x ? (high.y ? 2 : 128) : (high.y ? 8 : 32))) != 0;
    vec2 outside = abs(within) - 0.5;
    float outline = roundedBox(vec2(beside ? -kFar : outside.x, above ? -kFar : outside.y) + inset, radius);
    outline = beside && above && !diagonal ? inset - length(outside) : outline;
    return (state.r & 1) != 0 ? outline : kFar;
}

struct Body {
    float outside; // distance to its outline
    float across;  // 0 on the spine, 1 on the outline
    float marking; // how much of the pixel its pattern's pattern covers
    vec3 colour;
};

vec2 direction(int heading) {
    float sense = (heading & 2) != 0 ? -1.0 : 1.0;
    return (heading & 1) != 0 ? vec2(0.0, sense) : vec2(sense, 0.0);
}

// The distance to a pattern's pattern, which repeats every two cells. `side` is the distance from the spine.
float markingDistance(int pattern, float along, float side) {
    float twice = abs(fract(0.5 * along) - 0.5) * 2.0;
    float once = abs(fract(along) - 0.5);
    float spots = 3.5 * (once * once + side * side) - 0.07;
    float bands = once - 0.13;
    float line = side - 0.07;
    float diamonds = 0.6 * twice + side - 0.3;
    float chevrons = abs(fract(along + side) - 0.5) - 0.14;
    float blocks = twice - 0.5;
    float rails = abs(side - 0.19) - 0.05;
    float dashes = max(twice - 0.5, side - 0.11);
    vec4 four = (pattern & 4) != 0 ? vec4(chevrons, blocks, rails, dashes) : vec4(spots, bands, line, diamonds);
    vec2 two = (pattern & 2) != 0 ? four.zw : four.xy;
    return pattern > 7 ? line : (pattern & 1) != 0 ? two.y : two.x;
}

// The spine runs from the edge where the body came in to the cell's centre, and on to the edge where it left.
Body bodyAt(ivec4 state, Point point) {
    vec2 into = direction(state.r >> 4);
    vec2 onward = direction(state.r >> 6);
    float fromTail = float(state.b) * (1.0 / 40.0) - 1.5;
    float toHead = float(state.a) * (1.0 / 80.0) - 1.5;
    float first = (state.g & 64) != 0 ? max(-fromTail, 0.0) : -fromTail;

    float back = min(max(dot(point.within, into), first), min(toHead, 0.0));
    float ahead = max(min(dot(point.within, onward), toHead), max(first, 0.0));
    vec2 offBack = point.within - back * into;
    vec2 offAhead = point.within - ahead * onward;
    vec2 squared = vec2(first > 0.0 ? kFar : dot(offBack, offBack), toHead < 0.0 ? kFar : dot(offAhead, offAhead));
    float side = sqrt(min(squared.x, squared.y));
    float along = squared.x < squared.y ? back : ahead;

    float taper = 1.0 - clamp((fromTail + along) * 0.25, 0.0, 1.0);
    float bulge = (state.r & 8) != 0 ? max(1.0 - 4.0 * along * along, 0.0) : 0.0;
    float radius = 0.37 - 0.24 * taper * taper + 0.11 * bulge;

    int pattern = state.g & 15;
    int highlight = (state.g >> 4) & 3;
    vec4 look = texture(patterns, vec2((float(pattern) + 0.5) * (1.0 / 9.0), 0.5));
    vec3 lit = highlight == 1 ? 0.5 + 0.5 * look.rgb : highlight == 2 ? vec3(1.0) : vec3(0.2, 0.2, 0.24);

    Body body;
    body.outside = (state.r & 2) != 0 ? side - radius : kFar;
    body.across = min(side / radius, 1.0);
    body.marking = cover(markingDistance(pattern, along + float(state.g >> 7) - 2.0 * look.a, 0.37 * body.across), point);
    body.colour = highlight == 0 ? look.rgb : lit;
#if defined(EMPTY) || defined(BODILESS)
    return Body(kFar, 0.0, 0.0, vec3(0.0));
#else
    return body;
#endif
}

// Lit like a tube. The heads in `resources/art` are shaded to match.
vec3 tube(Body body) {
    return body.colour * (1.0 - 0.3 * body.across * body.across) * (1.0 - 0.3 * body.marking);
}

// A lit square for each cell of a banner's text.
float bannerCover(ivec4 state, Point point) {
    return hasBanner(state) ? cover(max(abs(point.within.x), abs(point.within.y)) - 0.45, point) : 0.0;
}

// A line just inside each edge of a cube, which makes its outline smooth without multisampling. In a net it
// is dashed, as every edge is that can be crossed.
float edgeCover(Point point) {
    vec2 outside = max(-uv, uv - faceSize);
    float along = outside.x > outside.y ? point.within.y : point.within.x;
    float dash = max(0.7 * cover(abs(along) - 0.22, point), folded);
    return rim > 0.5 ? 0.0 : dash * clamp(1.2 - abs(point.beyond * point.density + 1.4), 0.0, 1.0);
}

// A plane's rim is a solid band of some width. A torus has a thin dashed line, which can be crossed.
float rimCover(Point point, float width) {
    vec2 outside = max(max(-uv, uv - faceSize), 0.0);
    float along = outside.x > outside.y ? point.within.y : point.within.x;
    float dashed = stroke(length(outside) - 0.14, 0.12, point) * cover(abs(along) - 0.25, point);
    return rim > 1.5 ? cover(length(outside) - max(width, point.pixel), point) : dashed;
}

