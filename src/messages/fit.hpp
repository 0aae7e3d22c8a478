#pragma once

namespace stepback {

// How sure a screen is that a paste or a dropped file is meant for it. The surest one gets it.
enum class Fit { not_mine, last_resort, plausible, certain };

}  // namespace stepback
