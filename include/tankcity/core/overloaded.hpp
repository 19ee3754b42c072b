#pragma once

namespace tankcity {

// Combines lambdas into one visitor for std::visit.
template <class... Functions>
struct Overloaded : Functions... {
    using Functions::operator()...;
};

} // namespace tankcity
