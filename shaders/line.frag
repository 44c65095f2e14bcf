in vec3 colour;
in float across;
out vec4 pixel;

void main() { pixel = vec4(colour, 1) * ease(1., .25, abs(across)); }
