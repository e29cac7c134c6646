uniform mat4 view;
attribute vec3 place;
attribute vec2 look;
varying float band;
varying float light;

void main() {
    band = look.x;
    light = look.y;
    gl_Position = view * vec4(place, 1.0);
}
