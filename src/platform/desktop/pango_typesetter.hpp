#pragma once

#include "ui/typesetter.hpp"

namespace stepback::desktop {

// The system's own Pango, and so its own fonts. It is loaded on first use, as SDL loads X11, so the
// app still starts on a system without it, where this returns null.
ui::Typesetter* find_pango();

}  // namespace stepback::desktop
