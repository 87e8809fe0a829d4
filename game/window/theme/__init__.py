"""The look that the table and every screen share.

values   colours, type styles, spacing and durations, all as at 1920x1080
fonts    the typefaces, with the system's fonts for other scripts
text     lines and paragraphs in a style
icons    line icons
shapes   rounded boxes, glows and backdrops
parts    panels, key caps, pills, meters and the focus ring
buttons  buttons in every kind and state
popovers popovers, callouts and tooltips

`unit` is the scale against 1920x1080. Surfaces are cached and shared: copy one to draw on it.
"""
