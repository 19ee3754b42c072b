#pragma once

#include "tankcity/app/scene_factory.hpp"

// Turns what the host has selected into the offer of a room.
namespace tankcity::app {

// It holds for every stage of the game, so a list of stages is named after its directory.
net::GameTitle makeOfferTitle(const match::GameSession& session, const store::GamePaths& paths,
                              std::uint64_t unixTime);

// Returns nullopt, with a warning, if `session` has more than net::maxOnlineStageCount stages.
std::optional<net::GameOffer> createGameOffer(const SceneFactory::Dependencies& dependencies,
                                              const match::GameSession& session);

// Gives the host's players the chassis that the offered expedition has for their slots. Does nothing for
// another mode.
void selectOfferedChassis(net::OnlineSession& session);

// Returns Classic from its first stage, or an endless game if Classic cannot be offered.
match::GameSession createDefaultOnlineSession(const SceneFactory::Dependencies& dependencies);

// Returns the first unlocked Story stage after `wonStageId`, or nullopt if there is none.
std::optional<match::GameSession> createNextStorySession(const SceneFactory::Dependencies& dependencies,
                                                         store::StoryStageId wonStageId);

} // namespace tankcity::app
