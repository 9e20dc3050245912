// The one light model: a warm key, a cool rim and a dim sky, in linear light. Both stages include it.

uniform vec3 eye;
uniform vec3 to_key;
uniform vec2 mood;  // x: the flash of a hit; y: how spent the piece looks
uniform float reach;  // half the width of the board
uniform vec3 mask_area;  // what the shadow mask covers: the middle, and half the width

const vec3 KEY = vec3(1.0, 0.78, 0.55) * 3.3;
const vec3 RIM = vec3(0.28, 0.5, 1.0) * 1.5;
const vec3 TO_RIM = vec3(0.78, 0.3, 0.55);
const vec3 FILL = vec3(0.3, 0.33, 0.43);
const vec3 TO_FILL = vec3(0.2, 0.5, -0.84);
#ifdef FULL
const float IN_SHADOW = 0.62;  // figures stand in shadows too, and must stay readable
#else
const float IN_SHADOW = 0.55;
#endif
const vec3 FOG = vec3(0.008, 0.013, 0.028);

// Full quality's maps of the board reach this far beyond it, and hold heights in this range.
const float MARGIN = 1.5, LOWEST = -1.0, HEIGHTS = 6.0;
// An opaque pixel that shines is this much less than opaque, which is how the glow finds it.
const float SHINE_IN_ALPHA = 0.1;

float shining(float glow) {
    return smoothstep(0.5, 0.9, glow);
}

// Where the key light's ray through this place meets the ground.
vec2 along_the_key(vec3 place) {
    return place.xz - to_key.xz / to_key.y * place.y;
}

// From -1 to 1.
vec2 on_the_map(vec2 ground) {
    return (ground - mask_area.xy) / (mask_area.z + MARGIN);
}

// Taps that fill the unit circle evenly, as a sunflower's seeds do.
vec2 spiral(int tap, int taps, float turned) {
    float turn = float(tap) * 2.39996 + turned;
    return vec2(cos(turn), sin(turn)) * sqrt((float(tap) + 0.5) / float(taps));
}

vec3 film(vec3 light) {
    vec3 mapped = light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14);
    return pow(clamp(mapped, 0.0, 1.0), vec3(1.0 / 2.2));
}

// material: x is metal, y is wear, z is glow.
// nearby: rgb is the light of fire and magic, and a is how open the place lies to the sky.
void shade(vec3 place, vec3 normal, vec3 paint, vec3 material, vec4 nearby, out vec3 lit, out vec3 shadowed) {
    vec3 albedo = pow(paint, vec3(2.2));
    albedo = mix(albedo, vec3(dot(albedo, vec3(0.13, 0.2, 0.07))), mood.y * 0.82);
    vec3 to_eye = normalize(eye - place);
    vec3 sheen = mix(vec3(0.035), albedo * 1.3 + 0.03, material.x);
    vec3 matte = albedo * (1.0 - 0.4 * material.x);
    float edge = pow(1.0 - max(dot(normal, to_eye), 0.0), 2.0);

    // The key falls off from a pool near the middle of the board, as a lamp's would.
    vec2 from_pool = place.xz / reach - vec2(-0.2, -0.12);
    float pool = 1.12 / (1.0 + 0.85 * dot(from_pool, from_pool));
    float glint = pow(max(dot(normal, normalize(to_key + to_eye)), 0.0), 16.0);
    vec3 key = KEY * pool * (matte * max(dot(normal, to_key), 0.0) + sheen * glint * 0.55);

    float rim = max(dot(normal, TO_RIM), 0.0);
    vec3 rest = RIM * rim * (matte * 0.6 + (sheen + 0.04) * edge * 1.3);
    rest += FILL * matte * (0.3 + 0.9 * max(dot(normal, TO_FILL), 0.0));
    rest *= nearby.a;
    rest += albedo * material.z * (1.0 - mood.y) + vec3(1.0, 0.8, 0.6) * mood.x;
    key *= 0.2 + 0.8 * nearby.a;
    key /= 1.0 + 0.25 * (max(nearby.r, max(nearby.g, nearby.b)) - nearby.rgb);  // or pale ground would take no tint
    vec3 near = (matte + 0.01) * nearby.rgb;

    float fog = clamp(0.14 + 0.26 * place.z / reach - place.y * 1.1 * step(place.y, 0.0), 0.0, 0.85);
    lit = film(mix(key + rest + near, FOG, fog));
    shadowed = film(mix(key * 0.04 + rest * IN_SHADOW + near, FOG, fog));
}
