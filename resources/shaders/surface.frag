// The bands of the contour plot, lit, with a hairline where two of them meet.
uniform vec3 shades[$bands];
uniform vec3 ink;
varying float band;
varying float light;

void main() {
    float within = clamp(band, 0.0, $bands.0 - 0.001);
    float edge = clamp(floor(within + 0.5), 1.0, $bands.0 - 1.0);
    float line = 1.0 - smoothstep(0.1, 0.8, abs(band - edge) / max(fwidth(band), 1e-6));
    gl_FragColor = vec4(mix(shades[int(within)], ink, 0.42 * (1.0 - light) + 0.35 * line), 1.0);
}
