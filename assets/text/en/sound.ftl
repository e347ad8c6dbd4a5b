### Sound: the mute and the volume.

# In the list of keys.
command-mute = Sound on or off
# The two names of the mute button, which shows only a picture.
mute = Mute
unmute = Unmute
sound-on = Sound is on.
sound-off = Sound is off.
volume = Volume
