#pragma once

#include "tankcity/render/skin_codec.hpp"

namespace tankcity::platform {

const render::SkinCodec& getSkinCodec();

} // namespace tankcity::platform
