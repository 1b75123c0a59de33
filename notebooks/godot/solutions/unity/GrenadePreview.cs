using UnityEngine;

public static class GrenadePreview
{
    // The grenade's place after each tick. The casts must not see the grenade or its thrower.
    // Move the real grenade with these same lines, and the preview is true while walls stand still.
    public static Vector2[] Preview(
        Vector2 place, float radius, Vector2 velocity, Vector2 gravity, float tick,
        float fuse, float restitution, float friction)
    {
        var dots = new Vector2[Mathf.RoundToInt(fuse / tick)];
        for (int step = 0; step < dots.Length; step++)
        {
            velocity += gravity * tick;
            Vector2 move = velocity * tick;
            RaycastHit2D hit = Physics2D.CircleCast(place, radius, move.normalized, move.magnitude);
            if (hit)
            {
                // Stop just off the wall, or the next cast would start inside it.
                place = hit.centroid + hit.normal * (0.01f * radius);
                Vector2 into = hit.normal * Vector2.Dot(velocity, hit.normal);
                Vector2 sliding = velocity - into;
                velocity = sliding * (1 - friction) - into * restitution;
            }
            else place += move;
            dots[step] = place;
        }
        return dots;
    }
}
