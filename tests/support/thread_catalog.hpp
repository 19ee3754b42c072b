#pragma once

#include "tankcity/core/translation.hpp"

namespace tankcity::test {

// As setMessageCatalog(), with `ownCatalog` for the calling thread and `otherCatalog` for the others. So a
// test can draw in another language without changing that of a background job. Null is English.
void setThreadCatalog(const MessageCatalog* ownCatalog, const MessageCatalog* otherCatalog);

} // namespace tankcity::test
