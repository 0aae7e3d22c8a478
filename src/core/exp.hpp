#pragma once

namespace stepback {

// e^x for x <= 0, with the same bits on every platform, which std::exp does not promise.
double portable_exp(double x);

}  // namespace stepback
