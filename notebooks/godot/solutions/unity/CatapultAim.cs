using UnityEngine;

public static class CatapultAim
{
    // The speed at which a Rigidbody thrown at angle (radians) crosses gap, or 0 if there is none.
    public static float SpeedFor(Vector3 gap, float angle, Vector3 gravity, float tick, float damping)
    {
        float distance = new Vector2(gap.x, gap.z).magnitude;
        float headroom = distance * Mathf.Tan(angle) - gap.y;
        if (headroom <= 0) return 0;
        // Follow a stone thrown level at 1 m/s, until it has fallen through the headroom.
        Vector3 velocity = Vector3.right, place = Vector3.zero;
        for (int step = 0; step < Mathf.RoundToInt(20 / tick); step++)
        {
            velocity = (velocity + gravity * tick) * (1 - damping * tick);
            place += velocity * tick;
            if (place.y <= -headroom)
            {
                float overshoot = (place.y + headroom) / velocity.y;  // In seconds.
                float coast = place.x - velocity.x * overshoot;
                return distance / coast / Mathf.Cos(angle);
            }
        }
        return 0;
    }
}
