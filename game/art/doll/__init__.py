"""The paper doll that figures and portraits are made from: its parts, rigs, poses and shading."""
