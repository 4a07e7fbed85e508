"""The four tricks that are learnt in four acts. Each turns an act into a list of scenes."""
