// The figures seen from under the ground: red for what all but touches it, green for what looms.
in float height;
out vec4 nearness;

void main() { nearness = vec4(ease(.07, 0., height), ease(1.3, 0., height), 0, 0); }
