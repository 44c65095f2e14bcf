# Draws the link preview on build hosts, which have no graphics driver and give no root.
# It has a prefix of its own, because in the toolchain's it would hide the system's driver.
channels:
  - conda-forge
dependencies:
  - mesalib=26.2
