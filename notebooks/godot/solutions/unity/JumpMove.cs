using UnityEngine;

public static class JumpMove
{
    // The velocity for this tick, for a character that you then move by velocity * tick yourself.
    // y is up in Unity, so gravity.y is negative.
    public static Vector2 NextVelocity(
        Vector2 velocity, bool onFloor, bool jumpPressed, float height, Vector2 gravity, float tick)
    {
        if (!onFloor) velocity += gravity * tick;
        if (jumpPressed && onFloor)
        {
            // Gravity came first, so this tick is flown at full speed: take half a tick of gravity off.
            // If gravity acts after this line, as on a dynamic Rigidbody2D, put that half tick on.
            float g = -gravity.y;
            velocity.y = Mathf.Sqrt(2 * g * height) - g * tick / 2;
        }
        return velocity;
    }
}
