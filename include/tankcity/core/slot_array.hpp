#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace tankcity {

// Fixed slots for items that report their own getSlot(). Iteration visits only the occupied slots, in
// ascending order, so its cost does not depend on Capacity. A loop may remove its current item.
template <class T, int Capacity>
class SlotArray {
    static_assert(Capacity <= 32);

    template <class Owner>
    struct Iterator {
        Owner* owner;
        std::uint32_t remainingMask;

        auto& operator*() const { return (*owner)[std::countr_zero(remainingMask)]; }
        void operator++() { remainingMask &= remainingMask - 1; }
        bool operator==(const Iterator& other) const { return remainingMask == other.remainingMask; }
    };

    struct Selection {
        Iterator<const SlotArray> first;

        Iterator<const SlotArray> begin() const { return first; }
        Iterator<const SlotArray> end() const { return {first.owner, 0}; }
    };

public:
    static constexpr int capacity = Capacity;

    void insert(const T& item) {
        (*this)[item.getSlot()] = item;
        occupiedMask_ |= 1U << item.getSlot();
    }

    void remove(const T& item) { occupiedMask_ &= ~(1U << item.getSlot()); }

    bool contains(int slot) const { return (occupiedMask_ >> slot & 1U) != 0; }
    bool empty() const { return occupiedMask_ == 0; }
    int size() const { return std::popcount(occupiedMask_); }

    // Bit N is set if slot N is occupied.
    std::uint32_t getOccupiedMask() const { return occupiedMask_; }

    // Returns a range of the items in the slots whose bits are set in `slotMask`.
    Selection selectSlots(std::uint32_t slotMask) const { return {{this, occupiedMask_ & slotMask}}; }

    // Returns the highest free slot below `limit`, or -1.
    int findHighestFree(int limit) const {
        return 31 - std::countl_zero(~occupiedMask_ & ((1U << limit) - 1));
    }

    T& operator[](int slot) { return items_[static_cast<std::size_t>(slot)]; }
    const T& operator[](int slot) const { return items_[static_cast<std::size_t>(slot)]; }

    Iterator<SlotArray> begin() { return {this, occupiedMask_}; }
    Iterator<SlotArray> end() { return {this, 0}; }
    Iterator<const SlotArray> begin() const { return {this, occupiedMask_}; }
    Iterator<const SlotArray> end() const { return {this, 0}; }

private:
    std::array<T, std::size_t{Capacity}> items_{}; // NOLINT(bugprone-invalid-enum-default-initialization)
    std::uint32_t occupiedMask_ = 0;
};

} // namespace tankcity
