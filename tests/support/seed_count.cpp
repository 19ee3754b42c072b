#include "support/seed_count.hpp"

namespace tankcity::test {

unsigned scaleSeedCount(unsigned seedCount) {
#ifdef __SANITIZE_ADDRESS__
    return (seedCount + 2) / 3;
#else
    return seedCount;
#endif
}

} // namespace tankcity::test
